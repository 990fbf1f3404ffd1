import { parentPort } from 'node:worker_threads';
import { type Job, jobPlayer } from '../analysis/blocks.ts';
import type { Sums } from '../analysis/sums.ts';

/** A job, or the number of a block of the last job. */
export type Order = Job | number;

export interface Reply {
  block: number;
  sums: Sums;
}

let playBlock: ((block: number) => Sums) | undefined;

parentPort?.on('message', (order: Order) => {
  if (typeof order !== 'number') playBlock = jobPlayer(order);
  else if (playBlock) parentPort?.postMessage({ block: order, sums: playBlock(order) } satisfies Reply);
});
