import {
  type Backend,
  type BackendListener,
  type Notice,
  NoticeError,
  noticeOf,
  type SpinReply,
  type Ticket,
} from '../backend.ts';

/** The calls of a protocol that has no safe way to repeat a stake. They are made one at a time. */
export interface AtMostOnceProtocol {
  /** As last heard, with the win of an open round. */
  balance(): number;
  readBalance(): Promise<void>;
  /** The ticket whose win the server has yet to pay. */
  openTicket(): Ticket | undefined;
  /** Has the open round paid, if there is one. */
  collect(): Promise<void>;
  stake(bet: number, mode: string): Promise<Ticket>;
  /** Asks what became of the last stake: its round, what else is known, or nothing if it left no trace. */
  findLastStake(): Promise<Ticket | Notice | undefined>;
  /** Whether this error of `stake` shows that no money moved. */
  isRefusal(error: unknown): boolean;
  /** Whether this error of `stake` can mean that an earlier round was in its way. */
  isBlocked(error: unknown): boolean;
}

type AtMostOnceCalls = Required<
  Pick<Backend, 'spin' | 'markShown' | 'refresh' | 'recover' | 'isUnsafeToLeave'>
>;

/** Gives up on a reply after some milliseconds. The request itself goes on. */
export function withTimeout<Reply>(milliseconds: number, reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoticeError('offline')), milliseconds);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A call made while the task runs waits for that run, and gets nothing from it. */
function unlessRunning<Result>(task: () => Promise<Result>): () => Promise<Result | undefined> {
  let running: Promise<Result> | undefined;
  return () => {
    if (running) return running.then(() => undefined);
    running = task().finally(() => {
      running = undefined;
    });
    return running;
  };
}

function endsSession({ kind }: Notice): boolean {
  return kind === 'signedOut' || kind === 'takenOver';
}

/**
 * Sends each stake once, for one call of `spin`. If its reply is lost, the server is asked what became of it, and no
 * other stake is sent until it has answered. `timeout` is how long one call of the protocol may take.
 */
export function atMostOnce(
  protocol: AtMostOnceProtocol,
  timeout: number,
  listener: () => BackendListener | undefined,
): AtMostOnceCalls {
  /** Of the last stake. One that left no trace may still be on its way, so it is looked for once more. */
  let outcome: 'known' | 'unknown' | 'untraced' = 'known';
  let unreachable = false;
  let shownId: string | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const enqueue = <Result>(task: () => Promise<Result>): Promise<Result> => {
    const result = queue.then(task);
    queue = result.then(
      () => {
        unreachable = false;
      },
      (error) => {
        unreachable = noticeOf(error).kind === 'offline';
      },
    );
    return result;
  };
  const refusal = (refused: Notice): SpinReply => ({ refused, balance: protocol.balance() });

  const findLastStake = async (earlier: boolean): Promise<SpinReply | undefined> => {
    const found = await protocol.findLastStake().catch((error) => {
      if (endsSession(noticeOf(error))) return noticeOf(error);
      throw error;
    });
    outcome = found || outcome === 'untraced' ? 'known' : 'untraced';
    if (!found) return undefined;
    if ('kind' in found) return refusal(found);
    return { ticket: found, balance: protocol.balance(), ...(earlier && { earlier }) };
  };

  const explain = async (error: unknown): Promise<SpinReply> => {
    const notice = noticeOf(error);
    if (protocol.isRefusal(error)) {
      outcome = 'known';
      if (!endsSession(notice)) await protocol.readBalance().catch(() => {});
      return refusal(notice);
    }
    const found = await findLastStake(protocol.isBlocked(error));
    if (notice.kind === 'offline') return found ?? refusal({ kind: 'notPlayed' });
    outcome = 'known';
    return found ?? refusal(notice);
  };

  const play = async (bet: number, mode: string, pressedAt: number): Promise<SpinReply> => {
    if (unreachable && Date.now() - pressedAt > timeout) throw new NoticeError('offline');
    if (outcome !== 'known') {
      const earlier = await findLastStake(true);
      if (earlier) return earlier;
    } else if (unreachable) await protocol.readBalance();
    await protocol.collect();
    outcome = 'unknown';
    return protocol.stake(bet, mode).then((ticket) => {
      outcome = 'known';
      return { ticket, balance: protocol.balance() };
    }, explain);
  };

  const collectShown = async (): Promise<void> => {
    if (protocol.openTicket()?.id === shownId) await protocol.collect();
  };

  return {
    spin(bet, mode) {
      const pressedAt = Date.now();
      return enqueue(() => play(bet, mode, pressedAt)).catch((error) =>
        refusal(outcome === 'unknown' ? { kind: 'unknownResult' } : noticeOf(error)),
      );
    },

    async markShown(id) {
      if (protocol.openTicket()?.id !== id) return;
      shownId = id;
      await enqueue(async () => {
        const shown = protocol.balance();
        await collectShown();
        if (protocol.balance() !== shown) listener()?.balanceChanged(protocol.balance());
      });
    },

    refresh: unlessRunning(() =>
      enqueue(async () => {
        await protocol.readBalance();
        await collectShown();
        listener()?.balanceChanged(protocol.balance());
        // A fresh balance ends the notices of a lost connection, but this one stands until `recover` has its answer.
        if (outcome === 'unknown') listener()?.notify({ kind: 'unknownResult' });
      }).catch((error) => {
        if (endsSession(noticeOf(error))) listener()?.notify(noticeOf(error));
      }),
    ),

    recover: unlessRunning(async () => {
      if (outcome === 'known') return undefined;
      return enqueue(async () => {
        if (outcome === 'known') return undefined;
        const untold = outcome === 'unknown';
        return (await findLastStake(true)) ?? (untold ? refusal({ kind: 'notPlayed' }) : undefined);
      }).catch(() => undefined);
    }),

    isUnsafeToLeave: () => outcome === 'unknown',
  };
}
