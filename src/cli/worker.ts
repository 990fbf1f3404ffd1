import '../mechanics/index.ts';
import { parentPort } from 'node:worker_threads';
import { orderTaker } from '../analysis/pool.ts';

parentPort?.on(
  'message',
  orderTaker((reply) => parentPort?.postMessage(reply)),
);
