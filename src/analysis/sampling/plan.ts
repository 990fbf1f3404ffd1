import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { Dealing } from './decks.ts';
import { exactMeanWin } from './mean-win.ts';
import { type OpeningFigures, Pilot, type SequelFigures } from './pilot.ts';
import { dealingsOf, firstStrands } from './strands.ts';

/** Where a block spends its work. It is plain data. A poor plan costs time, and never biases the estimate. */
export interface Plan {
  dealings: Dealing[];
  /** In bets. Of the wins up to this, which add little variance, only every fourth is weighed, and counts for four. */
  smallWin: number;
  /** How many times a sequel is played for each unit of its opening's weight. */
  repeats: number;
  /** Roughly what a sequel pays, in bets. Each counts as this, and those that are played put it right. */
  usualSequel: number;
  /** How much of a sequel's luck is taken off what it paid, from 0 to 1. */
  luckShare: number;
}

/** The work of a block, in openings. It takes some milliseconds. */
const BLOCK_WORK = { played: 4096, counted: 16_384 };
/** Openings and sequels each get at least this share of the work, for σ and the hit rate, and for what the pilot missed. */
const LEAST_SHARE = 0.1;
/** In standard deviations of an opening. */
const SMALL_WIN = 0.45;

/** Neyman allocation: each kind of sample is taken in proportion to its spread over the root of its cost. */
function shareOfSequels({ variance, rate }: OpeningFigures, sequel: SequelFigures): number {
  const need = rate * Math.sqrt(sequel.variance * sequel.cost);
  // What a sequel pays can hang on its opening, so there are no fewer openings than sequels.
  const most = Math.min(1 - LEAST_SHARE, sequel.cost / (1 + sequel.cost));
  return Math.max(LEAST_SHARE, Math.min(most, need / (need + Math.sqrt(variance)) || 0));
}

/** Learns a plan from a pilot run, which takes a fraction of a second times `effort`. */
export function planSampling(game: GameMath, mode: Mode, seed: number, effort = 1): Plan {
  const math = mathInMode(game, mode);
  const unit = unitOf(math);
  const pilot = new Pilot(math, mode, seed, effort);
  const work = BLOCK_WORK[pilot.isCounted ? 'counted' : 'played'];
  if (openingOf(math, mode) === 'buy') {
    const strands = [{ share: 1, emphasis: [] }];
    const { mean, cost, luckShare } = pilot.playSequels(strands);
    return {
      dealings: dealingsOf(strands, work / cost),
      smallWin: 0,
      repeats: 1,
      usualSequel: mean / unit,
      luckShare,
    };
  }
  const isWinKnown = exactMeanWin(math) !== undefined;
  const first = firstStrands(math, isWinKnown);
  const sequel = pilot.playSequels(first);
  const opening = pilot.learnOpenings(first, sequel.mean, isWinKnown);
  const share = shareOfSequels(opening, sequel);
  return {
    dealings: dealingsOf(opening.strands, work * (1 - share)),
    // Only in counted rounds does weighing a landing take as long as playing it.
    smallWin: pilot.isCounted ? (SMALL_WIN * Math.sqrt(opening.variance)) / unit : 0,
    repeats: opening.rate > 0 ? share / sequel.cost / (1 - share) / opening.rate : 1,
    usualSequel: sequel.mean / unit,
    luckShare: sequel.luckShare,
  };
}
