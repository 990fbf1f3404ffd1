import { Worker } from 'node:worker_threads';
import { blockCount, type Simulation } from '../analysis/simulate.ts';
import { emptySums, mergeSums, type Sums } from '../analysis/sums.ts';

/** Blocks queued for each worker, so that none waits for the main thread. */
const QUEUED = 4;

/** Shares a simulation's blocks among worker threads and merges them in order. */
export async function simulateInWorkers(
  simulation: Simulation,
  workerCount: number,
  onProgress: (fraction: number) => void,
): Promise<Sums> {
  const blocks = blockCount(simulation);
  const workers = Array.from(
    { length: Math.min(workerCount, blocks) },
    () => new Worker(new URL('./simulation-worker.js', import.meta.url), { workerData: simulation }),
  );
  const early = new Map<number, Sums>();
  let total = emptySums();
  let sent = 0;
  let merged = 0;
  const feed = (worker: Worker): void => {
    if (sent < blocks) worker.postMessage(sent++);
  };

  try {
    return await new Promise((resolve, reject) => {
      for (const worker of workers) {
        worker.on('error', reject).on('message', ({ block, sums }: { block: number; sums: Sums }) => {
          feed(worker);
          early.set(block, sums);
          for (let next = early.get(merged); next; next = early.get(merged)) {
            total = mergeSums(total, next);
            early.delete(merged++);
          }
          onProgress(merged / blocks);
          if (merged === blocks) resolve(total);
        });
      }
      for (let turn = 0; turn < QUEUED; turn++) workers.forEach(feed);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
