import type { Random } from './random.ts';

/** Weights have at most this many decimals, so that a draw is over whole numbers and exactly fair. */
export const WEIGHT_DECIMALS = 4;
export const MAX_TOTAL_WEIGHT = 400_000;

export interface WeightTable {
  readonly ceilings: Float64Array;
  readonly total: number;
}

export function weightTable(weights: readonly number[]): WeightTable {
  let total = 0;
  const ceilings = Float64Array.from(weights, (weight) => {
    total += Math.round(weight * 10 ** WEIGHT_DECIMALS);
    return total;
  });
  return { ceilings, total };
}

export function drawIndex({ ceilings, total }: WeightTable, random: Random): number {
  const ticket = random.below(total);
  let index = 0;
  while (ticket >= (ceilings[index] ?? total)) index++;
  return index;
}

/** The pairs of a `{number: number}` table by rising key, so that a file's key order never changes a round. */
export function risingEntries(table: Readonly<Record<string, number>>): [key: number, value: number][] {
  return Object.entries(table)
    .map(([key, value]): [number, number] => [Number(key), value])
    .sort(([a], [b]) => a - b);
}

/** The keys of a `{value: weight}` table that can be drawn. */
export function possibleValues(table: Readonly<Record<string, number>>): number[] {
  return risingEntries(table).flatMap(([value, weight]) => (weight > 0 ? [value] : []));
}
