import { Worker } from 'node:worker_threads';
import type { BlockRunner } from '../analysis/blocks.ts';
import type { Sums } from '../analysis/sums.ts';
import type { Order, Reply } from './worker.ts';

/** Blocks queued for each worker, so that none waits for the main thread. */
const QUEUED = 4;

/** Lends `use` a runner that shares blocks among threads. They start when first needed and end with `use`. */
export async function withWorkers<Result>(
  most: number,
  use: (run: BlockRunner) => Promise<Result>,
): Promise<Result> {
  const workers: Worker[] = [];
  try {
    return await use((job, from, to, onBlock) => {
      while (workers.length < Math.min(most, to - from)) {
        workers.push(new Worker(new URL('./worker.js', import.meta.url)));
      }
      return runnerOf(workers)(job, from, to, onBlock);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function runnerOf(workers: readonly Worker[]): BlockRunner {
  return (job, from, to, onBlock) =>
    new Promise((resolve, reject) => {
      const early = new Map<number, Sums>();
      let sent = from;
      let reported = from;
      const feed = (worker: Worker): void => {
        if (sent < to) worker.postMessage(sent++ satisfies Order);
      };
      for (const worker of workers) {
        worker.removeAllListeners('error').on('error', reject);
        worker.removeAllListeners('message').on('message', ({ block, sums }: Reply) => {
          feed(worker);
          early.set(block, sums);
          for (let next = early.get(reported); next; next = early.get(reported)) {
            early.delete(reported++);
            onBlock(next);
          }
          if (reported === to) resolve();
        });
        worker.postMessage(job satisfies Order);
      }
      for (let turn = 0; turn < QUEUED; turn++) workers.forEach(feed);
      if (from >= to) resolve();
    });
}
