import { type Order, orderTaker } from '../../analysis/pool.ts';
import { loadMechanics, workerSetup } from './mechanics.ts';

const ready = loadMechanics(workerSetup().plugins);
const take = orderTaker((reply) => postMessage(reply));
addEventListener('message', ({ data }: MessageEvent<Order>) =>
  ready.then(() => take(data)).catch(reportError),
);
