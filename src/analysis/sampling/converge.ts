import { Z_95 } from '../sums.ts';
import { BlockMean, LEAST_BLOCKS } from './block-mean.ts';

export interface Mean {
  mean: number;
  standardError: number;
}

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
  const blocks = new BlockMean();
  let shown = 0;
  const needed = (): number => blocks.count * ((Z_95 * blocks.standardError) / precision) ** 2;
  const add = (value: number): void => {
    blocks.add(value);
    if (blocks.count < least) return;
    shown = Math.max(shown, Math.min(0.99, blocks.count / needed()));
    onProgress?.(shown);
  };

  await play(0, least, add);
  while (needed() > blocks.count)
    await play(blocks.count, Math.ceil(Math.min(2 * blocks.count, 1.02 * needed())), add);
  onProgress?.(1);
  return { mean: blocks.mean, standardError: blocks.standardError };
}
