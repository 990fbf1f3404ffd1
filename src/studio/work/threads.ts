import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { type Thread, withThreads } from '../../analysis/pool.ts';
import { workerSetup } from './mechanics.ts';

function startThread(): Thread {
  const worker = new Worker(new URL('./block-worker.ts', import.meta.url), {
    type: 'module',
    name: self.name,
  });
  return {
    post: (order) => worker.postMessage(order),
    listen(onReply, onError) {
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onError(new Error(event.message?.replace(/^.*?Error: /, '') ?? 'A worker could not be started.'));
      };
    },
    stop: () => worker.terminate(),
  };
}

/** Call it in a worker: with one thread to spare, that one does the work. */
export function withSpareCores<Result>(use: (run: BlockRunner) => Promise<Result>): Promise<Result> {
  const { threads } = workerSetup();
  return threads > 1 ? withThreads(threads, startThread, use) : use(runOnThisThread);
}
