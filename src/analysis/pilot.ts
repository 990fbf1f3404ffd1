import type { Figures } from '../engine/config/records-schema.ts';
import type { GameMath, Mode } from '../engine/game.ts';
import { openingOf } from '../engine/modes.ts';
import { type PowerSums, type SampleMean, skewnessIn } from './intervals.ts';
import type { Sums } from './sums.ts';

// A pilot run plays other rounds than the sample, only to see how long the game's tail is.

/** It is the same for every sample, so whether a number of rounds is enough never depends on the seed. */
export const PILOT_SEED = 2 ** 47;
const LEAST_ROUNDS = { base: 2_000_000, buy: 20_000 };
/** A longer sample shows rarer things, which its pilot must see too. */
const PILOT_PART = 1 / 5;

/** The job of the pilot run for a job of plain rounds. */
export function pilotOf<Job extends { math: GameMath; mode: Mode; seed: number; rounds: number }>(
  job: Job,
): Job {
  const least = LEAST_ROUNDS[openingOf(job.math, job.mode)];
  return { ...job, seed: PILOT_SEED, rounds: Math.max(least, Math.ceil(job.rounds * PILOT_PART)) };
}

export function payoutPowers({ rounds, payout, squares, cubes }: Sums): PowerSums {
  return { rounds, sum: payout, squares, cubes };
}

/** What the largest win alone adds to the skewness. Recorded figures can know of one too rare for a pilot to meet. */
export function skewnessOfLargestWin(recorded: Figures | undefined, cost: number): number {
  if (!recorded?.sigma) return 0;
  return recorded.maxWinRate * ((recorded.maxWin / cost - recorded.rtp) / recorded.sigma) ** 3;
}

export function payoutSkewness(pilot: Sums, sample: SampleMean, least = 0): number {
  return Math.max(least, Math.abs(skewnessIn(payoutPowers(pilot), sample)));
}
