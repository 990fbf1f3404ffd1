import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { type Thread, withThreads } from '../../analysis/pool.ts';

/** The page names its worker for the number of threads that it may use. */
const THREADS = Number(self.name);

function startThread(): Thread {
  const worker = new Worker(new URL('./block-worker.ts', import.meta.url), { type: 'module' });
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
  return THREADS > 1 ? withThreads(THREADS, startThread, use) : use(runOnThisThread);
}
