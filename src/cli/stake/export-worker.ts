import '../../mechanics/index.ts';
import { parentPort, workerData } from 'node:worker_threads';
import type { ExportJob, ExportProgress } from './export-thread.ts';
import { writePublishFolder } from './write-export.ts';

const { game, out, choosing }: ExportJob = workerData;

await writePublishFolder(game, out, choosing, (mode, fraction) =>
  parentPort?.postMessage({ mode, fraction } satisfies ExportProgress),
);
