import type { PublicConfig } from '../../engine/public-config.ts';
import {
  type Backend,
  type BackendListener,
  noticeOf,
  type SpinReply,
  type Ticket,
  Trouble,
} from '../backend.ts';
import { recentRounds } from '../remote/recent.ts';
import { randomKey } from '../remote/requests.ts';
import { codeOf, isRefusal } from './errors.ts';
import { closeReply, type HeldRound, type InitReply, openReply, REQUESTS, spinReply } from './frames.ts';
import { type LineOptions, newLine } from './line.ts';
import { type Table, tableOf } from './table.ts';

/** What a later server awaits on a round that only needs closing. */
const END_ROUND = 'endRound';

/**
 * Plays on open-rgs. A request for a round is never sent twice: on a repeated key the server runs its math again, and
 * returns a win that it has not paid. After a lost reply, INIT says what happened.
 */
export function openRgsBackend(config: PublicConfig, options: LineOptions): Backend {
  let listener: BackendListener | undefined;
  const line = newLine(options, () => listener?.notify({ kind: 'takenOver' }));
  const recent = recentRounds();
  /** Modes that take OPEN and CLOSE. The server says so only by refusing a SPIN. */
  const heldModes = new Set<string>();
  let table: Table;
  /** As the server has it, without the win of an open round. */
  let wallet = 0;
  let open: Ticket | undefined;
  let doubted = false;
  let queue: Promise<unknown> = Promise.resolve();

  const balance = (): number => wallet + (open?.payout ?? 0);
  const inTurn = <Result>(task: () => Promise<Result>): Promise<Result> => {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  };
  const init = async (): Promise<InitReply> => {
    const reply = await line.init();
    table ??= tableOf(reply, config);
    wallet = table.money(reply.balance);
    if (reply.resume?.roundId !== open?.id) open = undefined;
    return reply;
  };

  /** Resolves with the win, unless its reply was lost. */
  const close = async (): Promise<number | undefined> => {
    for (let tries = 0; open; tries++) {
      try {
        const reply = await line.request(REQUESTS.close, {}, closeReply);
        [wallet, open] = [table.money(reply.balance), undefined];
        return reply.win;
      } catch (error) {
        if (isRefusal(error) || tries > 1) throw error;
        await init();
      }
    }
    return undefined;
  };

  /** Closes a round that has been shown, and owns up if the server paid another amount. */
  const collect = async (): Promise<void> => {
    if (!open) return;
    const [ticket, shown] = [open, balance()];
    const win = await close();
    const payout = win === undefined ? Math.max(0, ticket.payout + balance() - shown) : table.money(win);
    if (payout !== ticket.payout) {
      recent.add({ ...ticket, payout });
      listener?.notify({ kind: 'adjusted' });
    }
    if (balance() !== shown) listener?.balanceChanged(balance());
  };

  /** A held round's win is known only from its events, so one that has none to read is closed at once. */
  const hold = async (held: HeldRound): Promise<Ticket> => {
    const choice = held.awaiting?.type ?? END_ROUND;
    if (choice !== END_ROUND)
      throw new Trouble(
        'failed',
        `The open round waits for "${choice.slice(0, 60)}", a choice that this game cannot offer.`,
      );
    heldModes.add(held.modeId);
    const ticket = table.ticketOf(held);
    open = ticket;
    return recent.add(
      'problem' in ticket.round ? table.ticketOf({ ...held, win: (await close()) ?? 0 }) : ticket,
    );
  };

  const ask = async (order: ReturnType<Table['order']>): Promise<Ticket> => {
    const [fields, modeId] = [{ ...order, idempotencyKey: randomKey() }, order.mode];
    if (heldModes.has(modeId)) {
      const reply = await line.request(REQUESTS.open, fields, openReply);
      wallet = table.money(reply.balance);
      return hold({ ...reply, modeId });
    }
    try {
      const reply = await line.request(REQUESTS.spin, fields, spinReply);
      wallet = table.money(reply.balance);
      return recent.add(table.ticketOf({ ...reply, modeId, free: Boolean(reply.promo) }));
    } catch (error) {
      if (codeOf(error) !== 'INVALID_MODE') throw error;
      heldModes.add(modeId);
      return ask(order);
    }
  };

  /** Finds a round that the server holds, or the trace of one in the balance. */
  const catchUp = async (): Promise<SpinReply | undefined> => {
    const before = wallet;
    const { resume } = await init();
    const lost = doubted && wallet !== before;
    doubted = false;
    if (resume) return { ticket: await hold(resume), balance: balance() };
    return lost ? { refused: { kind: 'resultLost' }, balance: balance() } : undefined;
  };

  const play = async (bet: number, mode: string): Promise<SpinReply> => {
    await collect();
    const earlier = doubted || !line.alive ? await catchUp() : undefined;
    if (earlier) return earlier;
    try {
      return { ticket: await ask(table.order(bet, mode)), balance: balance() };
    } catch (error) {
      if (isRefusal(error)) throw error;
      doubted = true;
      // On a new socket the sequence numbers are sure to agree.
      line.hangUp();
      const notice = noticeOf(error);
      const found = await catchUp();
      if (found || notice.kind !== 'offline') return found ?? { refused: notice, balance: balance() };
      // The request may still be on its way, so the next play looks again.
      doubted = true;
      return { refused: { kind: 'notPlayed' }, balance: balance() };
    }
  };

  return {
    async open(given) {
      listener = given;
      const { resume } = await init();
      const unfinished = resume ? { ticket: await hold(resume), cursor: 0 } : undefined;
      return { ...table.session, balance: balance(), unfinished };
    },

    spin: (bet, mode) =>
      inTurn(() => play(bet, mode)).catch((error) => {
        const notice = noticeOf(error);
        return {
          refused: doubted && notice.kind === 'offline' ? { kind: 'unknownResult' } : notice,
          balance: balance(),
        };
      }),

    bookmark: async () => {},

    markShown: (id) =>
      inTurn(async () => {
        if (open?.id === id) await collect();
      }),

    history: recent.list,

    refresh: () =>
      inTurn(async () => {
        if (open || doubted || !line.alive) return;
        await init();
        listener?.balanceChanged(balance());
      }).catch(() => {}),
  };
}
