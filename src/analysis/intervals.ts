import type { Figure, Unit } from '../engine/table.ts';
import { Z_95 } from './sums.ts';

/** Over so many independent samples, the sums of a value, of its square and of its cube. */
export interface PowerSums {
  rounds: number;
  sum: number;
  squares: number;
  cubes: number;
}

/** A sampled mean, before it has an interval. */
export interface SampleMean {
  rounds: number;
  value: number;
  standardError: number;
}

// With a skewness of γ, a sample of n misses more often than it should by about γ²/n: it is too low and too sure at once.
// Both constants are fitted to slot payouts, and `npm run bench -- coverage` checks them.
const ROUNDS_PER_SQUARED_SKEWNESS = 12;
const WIDENING = 0.9;
/** Times 1/n, how much wider Student's t is than the normal distribution. */
const STUDENT = 1.25;
const LEAST_ROUNDS = 100;
/** A variance below this part of the mean square is rounding. */
const ROUNDING = 1e-12;

export function sampleMean({ rounds, sum, squares }: Omit<PowerSums, 'cubes'>): SampleMean {
  const value = sum / rounds;
  return { rounds, value, standardError: Math.sqrt(Math.max(0, squares / rounds - value ** 2) / rounds) };
}

/**
 * The skewness that a pilot run shows of what `sample` has measured. If only the sample has varied, the cause is rarer
 * than once in the whole pilot.
 */
export function skewnessIn({ rounds, sum, squares, cubes }: PowerSums, sample: SampleMean): number {
  const mean = sum / rounds;
  const variance = squares / rounds - mean ** 2;
  if (variance <= (ROUNDING * squares) / rounds) return sample.standardError > 0 ? Math.sqrt(rounds) : 0;
  return (cubes / rounds - 3 * mean * variance - mean ** 3) / variance ** 1.5;
}

/** From how many samples a mean of this skewness has an interval. It is rounded up to two digits. */
export function roundsNeeded(skewness: number): number {
  const rounds = Math.max(LEAST_ROUNDS, ROUNDS_PER_SQUARED_SKEWNESS * skewness ** 2);
  const step = 10 ** (Math.floor(Math.log10(rounds)) - 1);
  return Math.ceil(rounds / step) * step;
}

/**
 * A mean with its 95% interval, or with none if the sample is too small for its tail. `skewness` is that of one sample,
 * and must come from other samples than these: judged by itself, a sample that has missed the tail looks the safest.
 * While it is unknown there is no interval.
 */
export function meanFigure(
  { rounds, value, standardError }: SampleMean,
  skewness: number | undefined,
  unit: Unit,
): Figure {
  const plain = { value, margin: Z_95 * standardError, unit, standardError };
  if (skewness === undefined) return { ...plain, interval: null };
  const needed = roundsNeeded(skewness);
  if (rounds < needed) return { ...plain, interval: null, roundsNeeded: needed };
  return { ...plain, margin: plain.margin * (1 + (WIDENING * skewness ** 2 + STUDENT) / rounds) };
}

/** What is not seen in n rounds happens, with 95% confidence, less than 3 times in n. */
const RULE_OF_THREE = 3;
/** From this count up, the two sides of the interval differ too little to matter. */
const MANY = 200;
/** 0 gives Garwood's interval, which holds up to 99% of the time, and 0.5 Jeffreys's, which falls to 88%. */
const PRIOR = 0.3;

/** Wilson and Hilferty's approximation. `z` is the same quantile of the normal distribution. */
function gammaQuantile(shape: number, z: number): number {
  return shape * (1 - 1 / (9 * shape) + z / (3 * Math.sqrt(shape))) ** 3;
}

function countInterval({ rounds, value, standardError }: SampleMean): [number, number] | undefined {
  if (value === 0) return [0, RULE_OF_THREE / rounds];
  // Events that come in bunches tell only as much as this many single ones.
  const count = (value / standardError) ** 2;
  if (count >= MANY) return undefined;
  const each = value / count;
  return [each * gammaQuantile(count + PRIOR, -Z_95), each * gammaQuantile(count + 1 - PRIOR, Z_95)];
}

/** How often something happens in a round, with a 95% interval that holds however few times it was seen. */
export function rateFigure(counted: Omit<PowerSums, 'cubes'>, unit: Unit): Figure {
  const mean = sampleMean(counted);
  const { value, standardError } = mean;
  const isAtMostOnce = counted.sum === counted.squares;
  // Of what nearly always happens, it is the other rounds that are few.
  const isMirrored = isAtMostOnce && value > 0.5;
  const ends = countInterval(isMirrored ? { ...mean, value: 1 - value } : mean);
  if (!ends) return { value, margin: Z_95 * standardError, unit, standardError };
  const [low, high] = [ends[0], isAtMostOnce ? Math.min(1, ends[1]) : ends[1]];
  const margin = value === 0 ? high : value === 1 && isMirrored ? 0 : (high - low) / 2;
  return { value, margin, unit, standardError, interval: isMirrored ? [1 - high, 1 - low] : [low, high] };
}

/** The two ends of a figure's 95% interval, or null if it has none. */
export function intervalOf({ value, margin, interval }: Figure): [low: number, high: number] | null {
  return interval === undefined ? [value - margin, value + margin] : interval;
}
