import { parentPort, workerData } from 'node:worker_threads';
import { blockPlayer } from '../analysis/simulate.ts';

const playBlock = blockPlayer(workerData);
parentPort?.on('message', (block: number) => parentPort?.postMessage({ block, sums: playBlock(block) }));
