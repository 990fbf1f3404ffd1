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
export const PILOT_PART = 1 / 5;

/** The job of the pilot run for a job of plain rounds. */
export function pilotOf<Job extends { math: GameMath; mode: Mode; seed: number; rounds: number }>(
  job: Job,
): Job {
  const least = LEAST_ROUNDS[openingOf(job.math, job.mode)];
  return { ...job, seed: PILOT_SEED, rounds: Math.max(least, Math.ceil(job.rounds * PILOT_PART)) };
}

/** The largest win on record, as an amount, and how often it comes. Recorded figures can know of one too rare for a pilot. */
export interface LargestWin {
  amount: number;
  rate: number;
}

/** Undefined if these rounds have met it. `unit` is the game's. */
export function unmetWin({ max }: Sums, recorded: Figures | undefined, unit: number): LargestWin | undefined {
  const amount = Math.round((recorded?.maxWin ?? 0) * unit);
  return recorded && amount > max ? { amount, rate: recorded.maxWinRate } : undefined;
}

/** The sums as if their rounds had had their share of that win. They are those of the payout to this power. */
export function withUnmet(sums: PowerSums, unmet: LargestWin | undefined, power: number): PowerSums {
  const { rounds, sum, squares, cubes } = sums;
  const part = (exponent: number): number =>
    unmet ? rounds * unmet.rate * unmet.amount ** (power * exponent) : 0;
  return { rounds, sum: sum + part(1), squares: squares + part(2), cubes: cubes + part(3) };
}

export function payoutSkewness(pilot: Sums, sample: SampleMean, unmet?: LargestWin): number {
  const { rounds, payout: sum, squares, cubes } = pilot;
  return skewnessIn(withUnmet({ rounds, sum, squares, cubes }, unmet, 1), sample);
}
