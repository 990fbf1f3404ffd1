import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Choosing } from '../../analysis/publish/choose-books.ts';
import type { Game } from '../../engine/game.ts';
import { progressBar } from '../progress.ts';

export interface ExportJob {
  game: Game;
  out: string;
  choosing: Omit<Choosing, 'mode'>;
}

export interface ExportProgress {
  mode: string;
  fraction: number;
}

/** Writes a publish folder on another thread, so that this one hears Ctrl-C at once. */
export async function publishOnThread(job: ExportJob, stopped: AbortSignal): Promise<void> {
  const worker = new Worker(new URL('./export-worker.js', import.meta.url), { workerData: job });
  const bars = new Map<string, (fraction: number) => void>();
  worker.on('message', ({ mode, fraction }: ExportProgress) => {
    if (!bars.has(mode)) bars.set(mode, progressBar(`Writing ${mode} books`));
    bars.get(mode)?.(fraction);
  });
  try {
    await once(worker, 'exit', { signal: stopped });
  } finally {
    await worker.terminate();
  }
}
