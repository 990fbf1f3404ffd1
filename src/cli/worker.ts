import { parentPort } from 'node:worker_threads';
import { orderTaker } from '../analysis/pool.ts';
import { loadPlugins } from './plugins.ts';

await loadPlugins();

parentPort?.on(
  'message',
  orderTaker((reply) => parentPort?.postMessage(reply)),
);
