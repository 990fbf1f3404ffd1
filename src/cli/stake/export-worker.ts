import { parentPort, workerData } from 'node:worker_threads';
import { loadPlugins } from '../plugins.ts';
import type { ExportJob, ExportProgress } from './export-thread.ts';
import { writePublishFolder } from './write-export.ts';

const { game, out, choosing }: ExportJob = workerData;

await loadPlugins();
await writePublishFolder(game, out, choosing, (mode, fraction) =>
  parentPort?.postMessage({ mode, fraction } satisfies ExportProgress),
);
