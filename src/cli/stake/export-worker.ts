import { parentPort, workerData } from 'node:worker_threads';
import type { ExportOrder, ExportProgress } from './export-thread.ts';
import { writePublishFolder } from './write-export.ts';

const { game, out, choosing }: ExportOrder = workerData;

await writePublishFolder(game, out, choosing, (mode, fraction) =>
  parentPort?.postMessage({ mode, fraction } satisfies ExportProgress),
);
