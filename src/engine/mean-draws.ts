import type { WeightTable } from './weights.ts';

/** Near the cap, averaging costs the number of values to this power. */
const MOST_DRAWS = 3;

/**
 * Makes a function that gives the mean of `settled + win × sum`, cut at `cap`, where the sum is of so many draws from
 * the table. It gives undefined where the cap is in reach of too many draws to go through.
 */
export function meanTimesDraws(
  values: ArrayLike<number>,
  { ceilings, total }: WeightTable,
): (win: number, draws: number, settled: number, cap: number) => number | undefined {
  const chances = ceilings.map((ceiling, index) => (ceiling - (ceilings[index - 1] ?? 0)) / total);
  const mean = chances.reduce((sum, chance, index) => sum + chance * (values[index] ?? 0), 0);
  const top = Math.max(0, ...Array.from(values));

  const average = (win: number, draws: number, settled: number, cap: number): number => {
    if (settled + win * draws * top <= cap) return settled + win * draws * mean;
    if (settled >= cap) return cap;
    let sum = 0;
    for (let index = 0; index < chances.length; index++) {
      sum += (chances[index] ?? 0) * average(win, draws - 1, settled + win * (values[index] ?? 0), cap);
    }
    return sum;
  };
  return (win, draws, settled, cap) =>
    draws > MOST_DRAWS && settled + win * draws * top > cap ? undefined : average(win, draws, settled, cap);
}
