import { blockSampler, type Sampling } from './sampling/sample.ts';
import { blockPlayer, type Simulation } from './simulate.ts';
import type { Sums } from './sums.ts';

/** Work that splits into numbered blocks. It is plain data, so it can be posted to a worker. */
export type Job = Simulation | Sampling;

/**
 * Plays blocks `from` to `to - 1` wherever it likes and reports them in order, one job at a time.
 * A block depends only on its job and number, so every runner gives the same result.
 */
export type BlockRunner = (
  job: Job,
  from: number,
  to: number,
  onBlock: (sums: Sums) => void,
) => Promise<void>;

export function jobPlayer(job: Job): (block: number) => Sums {
  return 'plan' in job ? blockSampler(job) : blockPlayer(job);
}

export const runOnThisThread: BlockRunner = async (job, from, to, onBlock) => {
  const playBlock = jobPlayer(job);
  for (let block = from; block < to; block++) onBlock(playBlock(block));
};
