import type { PublicConfig } from '../../engine/public-config.ts';
import {
  type Backend,
  type BackendListener,
  type Notice,
  noticeOf,
  type Ticket,
  Trouble,
} from '../backend.ts';
import { recentRounds } from '../remote/recent.ts';
import { randomKey } from '../remote/requests.ts';
import { singleTry } from '../remote/single-try.ts';
import { codeOf, isRefusal } from './errors.ts';
import {
  closeReply,
  type HeldRound,
  type InitReply,
  openReply,
  REQUESTS,
  type SpinResult,
  spinReply,
} from './frames.ts';
import { type LineOptions, newLine, TIMING } from './line.ts';
import { type Played, type Table, tableOf } from './table.ts';

/** What a later server awaits on a round that only needs closing. */
const END_ROUND = 'endRound';

/**
 * Plays on open-rgs. A request for a round is never sent twice: on a repeated key the server runs its math again, and
 * returns a win that it has not paid. After a lost reply, INIT says what happened.
 */
export function openRgsBackend(config: PublicConfig, options: LineOptions): Backend {
  const timing = options.timing ?? TIMING;
  let listener: BackendListener | undefined;
  const line = newLine(options, {
    takenOver: () => listener?.notify({ kind: 'takenOver' }),
    dropped: () => setTimeout(reconnect, timing.pauses.at(-1)),
  });
  const recent = recentRounds();
  /** Modes that take OPEN and CLOSE. The server says so only by refusing a SPIN. */
  const heldModes = new Set<string>();
  let table: Table;
  /** As the server has it, without the win of an open round. */
  let wallet = 0;
  let open: Ticket | undefined;
  /** The last stake: the wallet before it, whether it was an OPEN, and the round of a SPIN once that has come. */
  let staked: { from: number; held: boolean; played?: Played } = { from: 0, held: false };

  const balance = (): number => wallet + (open?.payout ?? 0);

  /** The open round has ended. The player is told if it paid another amount than its events show. */
  const closed = (ticket: Ticket, payout: number): void => {
    open = undefined;
    if (payout === ticket.payout) return;
    recent.add({ ...ticket, payout });
    if ('events' in ticket.round) listener?.notify({ kind: 'adjusted' });
  };

  const init = async (): Promise<InitReply> => {
    const [reply, before] = [await line.init(), wallet];
    table ??= tableOf(reply, config);
    wallet = table.money(reply.balance);
    if (open && reply.resume?.roundId !== open.id) closed(open, Math.max(0, wallet - before));
    return reply;
  };

  /** Closes the open round, and leaves the line ready for a request. Resolves with the win, if its reply came. */
  const close = async (): Promise<number | undefined> => {
    for (let tries = 0; ; tries++) {
      if (!line.alive) await init();
      if (!open) return undefined;
      try {
        const reply = await line.request(REQUESTS.close, {}, closeReply);
        wallet = table.money(reply.balance);
        closed(open, table.money(reply.win));
        return reply.win;
      } catch (error) {
        if (isRefusal(error) || tries > 1) throw error;
      }
    }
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
    const win = 'problem' in ticket.round ? await close().catch(() => undefined) : undefined;
    return recent.add(win === undefined ? ticket : table.ticketOf({ ...held, win }));
  };

  const stake = async (bet: number, mode: string): Promise<Ticket> => {
    const order = table.order(bet, mode);
    const [fields, modeId] = [{ ...order, idempotencyKey: randomKey() }, order.mode];
    const attempt: typeof staked = { from: wallet, held: heldModes.has(modeId) };
    staked = attempt;
    if (attempt.held) {
      const reply = await line.request(REQUESTS.open, fields, openReply);
      wallet = table.money(reply.balance);
      return hold({ ...reply, modeId });
    }
    try {
      const reply = await line.request(REQUESTS.spin, fields, spinReply, (late) => {
        attempt.played = playedOf(late, modeId);
      });
      wallet = table.money(reply.balance);
      return recent.add(table.ticketOf(playedOf(reply, modeId)));
    } catch (error) {
      if (codeOf(error) !== 'INVALID_MODE') throw error;
      heldModes.add(modeId);
      return stake(bet, mode);
    }
  };

  const trace = async (): Promise<Ticket | Notice | undefined> => {
    const { resume } = await init();
    if (resume) return hold(resume).catch(noticeOf);
    if (staked.played) return recent.add(table.ticketOf(staked.played));
    if (wallet === staked.from) return undefined;
    // A SPIN pays as it debits. An OPEN that the server has forgotten is never paid.
    return { kind: staked.held && wallet < staked.from ? 'roundLost' : 'resultLost' };
  };

  const calls = singleTry(
    {
      balance,
      readBalance: async () => void (await init()),
      openTicket: () => open,
      collect: async () => void (await close()),
      stake,
      trace,
      isRefusal,
      isBlocked: (error) => codeOf(error) === 'ROUND_ALREADY_OPEN',
    },
    timing.timeout,
    () => listener,
  );

  /** One try after a socket has dropped. An open round, or a stake in doubt, brings the line back by its own calls. */
  const reconnect = async (): Promise<void> => {
    if (line.alive || open || calls.isUnsafeToLeave()) return;
    await calls.refresh();
    if (line.lost) listener?.notify({ kind: 'offline' });
  };

  return {
    ...calls,

    async open(given) {
      listener = given;
      const { resume } = await init();
      const unfinished = resume ? { ticket: await hold(resume), cursor: 0 } : undefined;
      return { ...table.session, balance: balance(), unfinished };
    },

    bookmark: async () => {},

    history: recent.list,
  };
}

function playedOf(reply: SpinResult, modeId: string): Played {
  return { ...reply, modeId, free: Boolean(reply.promo) };
}
