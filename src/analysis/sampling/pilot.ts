import type { GameMath, Mode } from '../../engine/game.ts';
import { toAmount } from '../../engine/money.ts';
import { unitOf } from '../../engine/paytable.ts';
import { SeededRandom } from '../../engine/random.ts';
import { type SplitRound, splitRound } from '../quick/split-round.ts';
import { Decks } from './decks.ts';
import { Blame, emphasisImprover } from './emphasis.ts';
import { drawKey, SampleRandom } from './sample-random.ts';
import { dealingsOf, type Strand } from './strands.ts';

/** What a sequel pays, in the game's unit. Its `cost` is in openings. */
export interface SequelFigures {
  mean: number;
  variance: number;
  cost: number;
  /** The share of its luck that is best taken off. The mean and the variance are of what is then left. */
  luckShare: number;
}

/** How best to deal openings. `variance` is of one opening so dealt, and `rate` is the chance of a sequel. */
export interface OpeningFigures {
  strands: Strand[];
  variance: number;
  rate: number;
}

/** No block of an estimate has this number, so the pilot shares no draws with one. */
const PILOT_STREAM = -1;
/** Counted rounds are so much faster that this many times more are played. */
const COUNTED_SCALE = 8;
/** The openings of each pass. A pass deals as the one before it has taught. */
const PASSES = [4096, 4096, 8192, 8192, 16_384, 24_576];
/** The work that goes to playing sequels, in openings. */
const SEQUEL_WORK = 20_000;
/** Dealing and weighting an opening takes about as long as a spin does for so many draws. */
const DEALING_DRAWS = 4;
/** Landings with less than this share of the last pass's variance as their square are not worth blaming. */
const LEAST_BLAME = 0.5;

/** A short run that learns how a mode is best sampled. */
export class Pilot {
  readonly isCounted: boolean;
  private readonly math: GameMath;
  private readonly effort: number;
  private readonly random: SeededRandom;
  private readonly draws = new SampleRandom();
  private readonly round: SplitRound;
  private sample = 0;

  /** `math` is as the mode plays it. */
  constructor(math: GameMath, mode: Mode, seed: number, effort: number) {
    this.math = math;
    this.random = new SeededRandom(seed, PILOT_STREAM);
    this.round = splitRound(math, mode, this.draws);
    this.isCounted = this.round.isCounted;
    this.effort = effort * (this.isCounted ? COUNTED_SCALE : 1);
    this.draws.rekey(this.random);
  }

  /** Work is told by the numbers drawn. Timing it would make results differ between runs. */
  playSequels(strands: readonly Strand[]): SequelFigures {
    const { round, draws } = this;
    const cap = toAmount(this.math.cap, unitOf(this.math));
    const drawsInOpening = this.math.board.reels + DEALING_DRAWS;
    const decks = new Decks(dealingsOf(strands, 1000), drawKey(this.random));
    const played: { paid: number; luck: number; isCapped: boolean }[] = [];
    let drawn = 0;
    for (let opened = 0; opened + drawn / drawsInOpening < SEQUEL_WORK * this.effort; opened++) {
      if (!this.open(decks)) continue;
      const before = round.tally.payout;
      const luck = round.finishWithLuck();
      played.push({ paid: round.tally.payout - before, luck, isCapped: round.tally.payout === cap });
      drawn += draws.drawn;
    }
    const meanOf = (term: (sequel: (typeof played)[number]) => number): number =>
      played.reduce((sum, sequel) => sum + term(sequel), 0) / played.length || 0;
    // Luck counts for nothing in a round that is capped, so under a low cap little of it is to be taken off.
    const luckShare =
      meanOf(({ luck, isCapped }) => (isCapped ? 0 : Math.abs(luck))) /
        meanOf(({ luck }) => Math.abs(luck)) || 0;
    const mean = meanOf(({ paid, luck }) => paid - luckShare * luck);
    const variance = meanOf(({ paid, luck }) => (paid - luckShare * luck - mean) ** 2);
    return { mean, variance, cost: 1 + (drawn / drawsInOpening / played.length || 0), luckShare };
  }

  /** An opening is worth `usualSequel` if one follows, and what it pays unless the mean of that is known. */
  learnOpenings(first: Strand[], usualSequel: number, isWinKnown: boolean): OpeningFigures {
    const { math, round } = this;
    const improve = emphasisImprover(math);
    const pass = ({ strands, variance }: OpeningFigures, openings: number): OpeningFigures => {
      const decks = new Decks(dealingsOf(strands, openings * this.effort), drawKey(this.random));
      const blames = strands.slice(1).map(() => new Blame(math));
      let [sum, squares, sequels] = [0, 0, 0];
      for (let left = decks.openings; left > 0; left--) {
        const hasSequel = this.open(decks);
        const worth = (isWinKnown ? round.cut() : round.meanPayout()) + (hasSequel ? usualSequel : 0);
        if (worth === 0 && !hasSequel) continue;
        const weight = decks.weight();
        const square = (weight * worth) ** 2;
        sum += weight * worth;
        squares += square;
        if (hasSequel) sequels += weight;
        if (square < LEAST_BLAME * variance) continue;
        for (let at = 0; at < blames.length; at++) {
          blames[at]?.add(decks.landing, square * weight * (decks.densities[at + 1] ?? 0));
        }
      }
      const blamed = blames.reduce((all, blame) => all + blame.sum, 0);
      return {
        strands: strands.map((strand, at) => {
          const blame = blames[at - 1];
          if (!blame || blamed === 0) return strand;
          const due = ((1 - (strands[0]?.share ?? 0)) * blame.sum) / blamed;
          return { share: (strand.share + due) / 2, emphasis: improve(strand.emphasis, blame) };
        }),
        variance: Math.max(0, squares / decks.openings - (sum / decks.openings) ** 2),
        rate: sequels / decks.openings,
      };
    };
    return PASSES.reduce(pass, { strands: first, variance: 0, rate: 0 });
  }

  private open(decks: Decks): boolean {
    decks.deal(this.random);
    this.draws.start(this.sample++, 0);
    return this.round.open(decks.landing);
  }
}
