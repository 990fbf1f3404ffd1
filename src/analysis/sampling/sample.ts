import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import { SeededRandom } from '../../engine/random.ts';
import { type SplitRound, splitRound } from '../quick/split-round.ts';
import { addRound, emptySums, type Sums } from '../sums.ts';
import { Decks } from './decks.ts';
import { exactMeanWin } from './mean-win.ts';
import type { Plan } from './plan.ts';
import { drawFraction, SampleRandom } from './sample-random.ts';

/** A job for a `BlockRunner`, made by `samplingOf`. */
export interface Sampling {
  math: GameMath;
  mode: Mode;
  seed: number;
  plan: Plan;
  /** The mean win of an opening before the cap, where it is known exactly. */
  meanWin: number | undefined;
}

const MOST_REPEATS = 500;
/** A power of two. */
const SMALL_EVERY = 4;
/** Steps of this size spread evenly over 0 to 1. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * Any plan suits any math. Two samplings with one seed and plan deal the same stops, if their strips are equally long,
 * and the same draws. So the difference between their blocks varies far less than the blocks do.
 */
export function samplingOf(game: GameMath, mode: Mode, seed: number, plan: Plan): Sampling {
  const math = mathInMode(game, mode);
  const isBought = openingOf(math, mode) === 'buy';
  const dealings = plan.dealings.map(({ openings, emphasis }) => ({
    openings,
    emphasis: (isBought ? [] : math.reels.base).map((strip, reel) =>
      emphasis[reel]?.length === strip.length ? emphasis[reel] : strip.map(() => 1),
    ),
  }));
  const dealsEveryStop = dealings.every(({ emphasis }) => emphasis.every((stops) => stops.every(Boolean)));
  const meanWin = isBought ? 0 : dealsEveryStop ? exactMeanWin(math) : undefined;
  return { math, mode, seed, plan: { ...plan, dealings, repeats: isBought ? 1 : plan.repeats }, meanWin };
}

/** The plan with only some stops of one reel. Its RTP is then the part that comes from the rounds that land on those. */
export function onlyStops(plan: Plan, reel: number, isKept: (stop: number) => boolean): Plan {
  const dealings = plan.dealings.map(({ openings, emphasis }) => ({
    openings,
    emphasis: emphasis.map((stops, at) =>
      stops.map((each, stop) => (at !== reel || isKept(stop) ? each : 0)),
    ),
  }));
  return { ...plan, dealings };
}

class Sampler {
  private readonly job: Sampling;
  private readonly usualSequel: number;
  private readonly smallWin: number;
  private readonly random = new SeededRandom(0);
  private readonly draws = new SampleRandom();
  private readonly round: SplitRound;
  private readonly decks: Decks;

  constructor(job: Sampling) {
    const { math, mode, seed, plan } = job;
    this.job = job;
    this.usualSequel = plan.usualSequel * unitOf(math);
    this.smallWin = plan.smallWin * unitOf(math);
    this.round = splitRound(math, mode, this.draws);
    this.decks = new Decks(plan.dealings, seed);
  }

  /** The rates and σ come from the rounds as they were played. The RTP has means in the place of some of their amounts. */
  play(block: number): Sums {
    const { round, random, draws, decks, smallWin } = this;
    const { seed, meanWin } = this.job;
    const sums = emptySums();
    random.reseed(seed, block);
    draws.rekey(random);
    const firstTicket = drawFraction(random);
    const smallTurn = random.below(SMALL_EVERY);
    // Where the mean win is known, this has only what the cap takes off it.
    let wins = 0;
    let sequels = 0;
    for (let sample = 0; sample < decks.openings; sample++) {
      decks.deal(random);
      draws.start(sample, 0);
      const hasSequel = round.open(decks.landing);
      const win = meanWin === undefined ? round.meanPayout() : round.tally.payout;
      const isSmall = win <= smallWin && !hasSequel;
      if (isSmall && (win === 0 || (sample & (SMALL_EVERY - 1)) !== smallTurn)) continue;
      const weight = decks.weight() * (isSmall ? SMALL_EVERY : 1);
      wins += weight * (meanWin === undefined ? win : -round.cut());
      if (hasSequel) sequels += this.playSequels(sample, weight, firstTicket + sample * GOLDEN, sums);
      else addRound(sums, round.tally, weight);
    }
    const rounds = decks.openings;
    return { ...sums, rounds, payout: (meanWin ?? 0) * rounds + wins + sequels };
  }

  /**
   * Returns what follows the opening just played, times its weight. The sequel is played in proportion to that
   * weight, so that all played ones count alike. The fraction of `ticket` rounds their number up or down.
   */
  private playSequels(sample: number, weight: number, ticket: number, sums: Sums): number {
    const { round, draws, usualSequel } = this;
    const { repeats, luckShare } = this.job.plan;
    const opening = round.tally.payout;
    const due = Math.min(MOST_REPEATS, weight * repeats);
    let surplus = 0;
    for (let time = 1; time <= due + ticket - Math.floor(ticket); time++) {
      if (time > 1) {
        // A feature may start from the board, which the last one has changed.
        draws.start(sample, 0);
        round.open(this.decks.landing);
      }
      draws.start(sample, time);
      const luck = round.finishWithLuck();
      surplus += round.tally.payout - opening - usualSequel - luckShare * luck;
      addRound(sums, round.tally, weight / due);
    }
    return weight * (usualSequel + surplus / due);
  }
}

/** Each block is an independent, unbiased estimate of the sums of as many ordinary rounds as it has openings. */
export function blockSampler(job: Sampling): (block: number) => Sums {
  const sampler = new Sampler(job);
  return (block) => sampler.play(block);
}
