import { Z_95 } from '../sums.ts';

export interface Mean {
  mean: number;
  standardError: number;
}

/** With fewer, the spread between blocks is too rough a guide to the error. */
const LEAST_BLOCKS = 64;
/** The spread is itself an estimate. Over the degrees of freedom, this is how much wider Student's t makes the interval. */
const STUDENT = 1.23;

/**
 * Asks for more independent, equally distributed values until the 95% interval of their mean is within
 * ±`precision`. It looks only between batches, whose sizes follow from the values, so a seed has one result.
 */
export async function converge(
  precision: number,
  play: (from: number, to: number, add: (value: number) => void) => Promise<void>,
  onProgress?: (fraction: number) => void,
  least = LEAST_BLOCKS,
): Promise<Mean> {
  let count = 0;
  let mean = 0;
  let deviations = 0;
  let shown = 0;
  const standardError = (): number =>
    Math.sqrt(deviations / (count - 1) / count) * (1 + STUDENT / (count - 1));
  const needed = (): number => count * ((Z_95 * standardError()) / precision) ** 2;
  const add = (value: number): void => {
    const step = value - mean;
    mean += step / ++count;
    deviations += step * (value - mean);
    if (count < least) return;
    shown = Math.max(shown, Math.min(0.99, count / needed()));
    onProgress?.(shown);
  };

  await play(0, least, add);
  while (needed() > count) await play(count, Math.ceil(Math.min(2 * count, 1.02 * needed())), add);
  onProgress?.(1);
  return { mean, standardError: standardError() };
}
