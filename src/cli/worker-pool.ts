import { Worker } from 'node:worker_threads';
import type { BlockRunner } from '../analysis/blocks.ts';
import { type Thread, withThreads } from '../analysis/pool.ts';

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  return {
    post: (order) => worker.postMessage(order),
    listen(onReply, onError) {
      worker.removeAllListeners('message').on('message', onReply);
      worker.removeAllListeners('error').on('error', onError);
    },
    stop: () => worker.terminate(),
  };
}

export function withWorkers<Result>(
  most: number,
  use: (run: BlockRunner) => Promise<Result>,
): Promise<Result> {
  return withThreads(most, startThread, use);
}
