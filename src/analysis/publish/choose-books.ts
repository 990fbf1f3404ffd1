import { mathInMode } from '../../engine/config/mode-math.ts';
import { createDealer } from '../../engine/dealer.ts';
import type { Round } from '../../engine/events.ts';
import type { Game, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { checkMode, openingOf } from '../../engine/modes.ts';
import { toAmount } from '../../engine/money.ts';
import { SeededRandom } from '../../engine/random.ts';
import { playRound } from '../../engine/round.ts';
import { newRoundState } from '../../engine/round-state.ts';
import { BOOK_UNIT } from '../../stake/book-unit.ts';
import { roundsAreEnumerable, stateCount } from '../exact/methods.ts';
import { GivenStops } from '../given-stops.ts';
import { bandOf, bandsOf } from '../survey/bands.ts';
import { checkBookUnit } from './check-unit.ts';

export interface WeightedRound {
  weight: number;
  round: Round;
}

export interface Choosing {
  mode: Mode;
  /** About how many. */
  books: number;
  seed: number;
  /** Set for math whose own RTP is not the recorded one, so that it is never enumerated. */
  isRounded?: boolean;
}

/** Up to this many states, each is a book of weight 1. */
const MOST_STATES = 1_000_000;
/** Rounds played for each book, to find the rare ones and each band's share. */
const PLAYED_PER_BOOK = { base: 100, buy: 20 };
const TOTAL_WEIGHT = 1e15;

interface Candidate {
  seed: number;
  payout: number;
  chance: number;
}

function* everyState(game: Game, mode: Mode): Generator<WeightedRound> {
  const lengths = game.math.reels.base.map((strip) => strip.length);
  const stops = new GivenStops(lengths.length);
  const deal = createDealer(game, stops);
  for (let state = 0; state < stateCount(game.math.reels.base); state++) {
    stops.enumerate(state, lengths);
    yield { weight: 1, round: deal(mode) };
  }
}

/** Sorts rounds by size of win and by whether they have a feature, and keeps some of each kind, the rare kinds most fully. */
function candidates({ math, seeds, figures }: Game, { mode, books, seed: from }: Choosing): Candidate[] {
  const random = new SeededRandom(from);
  const state = newRoundState(math, random);
  const bands = bandsOf(toAmount(math.cap, BOOK_UNIT), BOOK_UNIT);
  const kinds = Array.from(
    { length: 2 * bands.length },
    (): { count: number; kept: Omit<Candidate, 'chance'>[] } => ({ count: 0, kept: [] }),
  );
  const played = books * PLAYED_PER_BOOK[openingOf(math, mode)];
  for (let seed = from; seed < from + played; seed++) {
    random.reseed(seed);
    const { payout, feature } = playRound(state, mode);
    const kind = kinds[2 * bandOf(bands, payout) + Number(feature)];
    if (kind && kind.count++ < books) kind.kept.push({ seed, payout });
  }
  const roots = kinds.reduce((sum, { count }) => sum + Math.sqrt(count), 0);
  const chosen = kinds.flatMap(({ count, kept }) => {
    const some = kept.slice(0, Math.ceil((books * Math.sqrt(count)) / roots));
    return some.map((each) => ({ ...each, chance: count / played / some.length }));
  });

  // The cap is too rare for this sample to weigh, so it takes the recorded rate.
  const cap = toAmount(math.cap, BOOK_UNIT);
  const found = chosen.flatMap(({ seed, payout }) => (payout === cap ? [seed] : []));
  const capped = [...new Set([...found, ...((mode === 'base' && seeds['max-win']) || [])])];
  const recorded = figures[mode];
  if (capped.length === 0 || recorded?.maxWin !== math.cap) return chosen;
  const atCap = capped.map((seed) => ({ seed, payout: cap, chance: recorded.maxWinRate / capped.length }));
  return [...chosen.filter(({ payout }) => payout < cap), ...atCap];
}

/** Makes all the rounds that pay more than `mean` commoner or rarer by one factor, so that it is their mean payout. */
function calibrated(chosen: readonly Candidate[], mean: number): Candidate[] {
  const sum = (term: (each: Candidate) => number): number =>
    chosen.reduce((total, each) => total + term(each), 0);
  const above = sum(({ chance, payout }) => chance * Math.max(0, payout - mean));
  const below = sum(({ chance, payout }) => chance * Math.max(0, mean - payout));
  if (above === 0 || below === 0)
    throw new GameError('These books cannot be weighted to the RTP. Ask for more with --books.');
  const moved = chosen.map((each) => ({
    ...each,
    chance: each.chance * (each.payout > mean ? below / above : 1),
  }));
  const total = moved.reduce((all, { chance }) => all + chance, 0);
  return moved.map((each) => ({ ...each, chance: each.chance / total }));
}

/** Rounds that the math really deals, with weights that give the RTP recorded for it. */
export function chooseBooks(
  whole: Game,
  choosing: Choosing,
): { count: number; rounds: Iterable<WeightedRound> } {
  checkBookUnit(whole.math);
  const { mode } = choosing;
  const game = { ...whole, math: mathInMode(whole.math, mode) };
  const states = stateCount(game.math.reels.base);
  if (!choosing.isRounded && roundsAreEnumerable(game.math) && states <= MOST_STATES)
    return { count: states, rounds: everyState(game, mode) };
  const rtp = game.figures[mode]?.rtp;
  if (rtp === undefined)
    throw new GameError(
      `The RTP of ${mode} mode is not measured, so books cannot be weighted to it. Run "reelwright measure" first.`,
    );
  const chosen = calibrated(
    candidates(game, choosing),
    rtp * checkMode(game.math, mode).cost * BOOK_UNIT,
  ).sort((a, b) => a.seed - b.seed);
  const random = new SeededRandom(0);
  const deal = createDealer(game, random);
  function* rounds(): Generator<WeightedRound> {
    for (const { seed, chance } of chosen) {
      random.reseed(seed);
      yield { weight: Math.max(1, Math.round(chance * TOTAL_WEIGHT)), round: deal(mode) };
    }
  }
  return { count: chosen.length, rounds: rounds() };
}
