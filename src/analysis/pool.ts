import { type BlockRunner, type Job, playerOf, type ResultOf } from './blocks.ts';

/** A job, or the number of a block of the last job. */
export type Order = Job | number;

export interface Reply<Result> {
  block: number;
  result: Result;
}

/** A worker, of Node or of a browser. Each `listen` replaces the last. */
export interface Thread {
  post(order: Order): void;
  listen<Result>(onReply: (reply: Reply<Result>) => void, onError: (error: Error) => void): void;
  stop(): unknown;
}

/** Blocks queued for each thread, so that none waits for the one that hands them out. */
const QUEUED = 4;

/** What a thread does with the orders that it is sent. */
export function orderTaker(reply: (message: Reply<unknown>) => void): (order: Order) => void {
  let playBlock: ((block: number) => unknown) | undefined;
  return (order) => {
    if (typeof order !== 'number') playBlock = playerOf(order);
    else if (playBlock) reply({ block: order, result: playBlock(order) });
  };
}

/** Lends `use` a runner that shares blocks among threads. They start when first needed and end with `use`. */
export async function withThreads<Result>(
  most: number,
  start: () => Thread,
  use: (run: BlockRunner) => Promise<Result>,
): Promise<Result> {
  const threads: Thread[] = [];
  try {
    return await use((job, from, to, onBlock) => {
      while (threads.length < Math.min(most, to - from)) threads.push(start());
      return share(threads, job, from, to, onBlock);
    });
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

function share<Given extends Job>(
  threads: readonly Thread[],
  job: Given,
  from: number,
  to: number,
  onBlock: (result: ResultOf<Given>) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const early = new Map<number, Reply<ResultOf<Given>>>();
    let sent = from;
    let reported = from;
    const feed = (thread: Thread): void => {
      if (sent < to) thread.post(sent++);
    };
    for (const thread of threads) {
      thread.listen<ResultOf<Given>>((reply) => {
        feed(thread);
        early.set(reply.block, reply);
        for (let next = early.get(reported); next; next = early.get(reported)) {
          early.delete(reported++);
          onBlock(next.result);
        }
        if (reported === to) resolve();
      }, reject);
      thread.post(job);
    }
    for (let turn = 0; turn < QUEUED; turn++) threads.forEach(feed);
    if (from >= to) resolve();
  });
}
