import '../../mechanics/index.ts';
import { type Order, orderTaker } from '../../analysis/pool.ts';

const take = orderTaker((reply) => postMessage(reply));
addEventListener('message', ({ data }: MessageEvent<Order>) => take(data));
