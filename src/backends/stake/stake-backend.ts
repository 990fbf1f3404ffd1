import * as z from 'zod/mini';
import type { PublicConfig } from '../../engine/public-config.ts';
import { theirName } from '../../stake/modes.ts';
import { type Backend, type BackendListener, type Notice, noticeOf, type SpinReply } from '../backend.ts';
import { latestOnly } from '../remote/latest-only.ts';
import { recentRounds } from '../remote/recent.ts';
import { PATIENCE, type Patience } from '../remote/requests.ts';
import { styleOf } from './currencies.ts';
import { type Dealt, dealtOf, idOf, isLossOf } from './dealt.ts';
import {
  type Authenticated,
  authenticateReply,
  balanceReply,
  playReply,
  type StakeRound,
} from './replies.ts';
import { isRefusal, rgsAt } from './rgs.ts';
import { termsOf } from './terms.ts';

export interface StakeOptions {
  server: URL;
  sessionID: string;
  language: string;
  config: PublicConfig;
  patience?: Patience;
}

/**
 * Plays on Stake Engine. A win stays open on the server until it has been shown, so that a reload resumes it.
 * The protocol has no idempotency key, so a play or an end-round is never sent twice: authenticate says what happened.
 */
export function stakeBackend({
  server,
  sessionID,
  language,
  config,
  patience = PATIENCE,
}: StakeOptions): Backend {
  const rgs = rgsAt(server, patience);
  const recent = recentRounds();
  let listener: BackendListener | undefined;
  /** As the server has it, without the win of an open round. */
  let wallet = { amount: 0, currency: '' };
  let open: (Dealt & { bookmarked: number }) | undefined;
  let lastId: string | undefined;
  /** A play whose fate is not known. */
  let doubted: { amount: number; mode: string } | undefined;
  let ending: Promise<void> | undefined;
  let plays = 0;

  const balance = (): number => wallet.amount + (open?.ticket.payout ?? 0);
  const authenticate = (): Promise<Authenticated> =>
    rgs('wallet/authenticate', authenticateReply, { body: { sessionID, language }, safe: true });
  const note = latestOnly((event: number) =>
    rgs('bet/event', z.unknown(), { body: { sessionID, event: String(event) } }),
  );

  const take = (round: StakeRound, asked: NonNullable<typeof doubted>): Dealt => {
    const dealt = dealtOf(
      { ...round, amount: round.amount ?? asked.amount, mode: round.mode ?? asked.mode },
      config,
    );
    open = round.active ? { ...dealt, bookmarked: 0 } : undefined;
    lastId = idOf(round);
    recent.add(dealt.ticket);
    return dealt;
  };

  /** Finds what became of a doubted play. Resolves with nothing if it was not played. */
  const reconcile = async (asked: NonNullable<typeof doubted>): Promise<SpinReply | undefined> => {
    const { balance: now, round } = await authenticate();
    const before = wallet.amount;
    [wallet, doubted] = [now, undefined];
    if (round && (round.active || (idOf(round) !== lastId && isLossOf(round, asked))))
      return { ticket: take(round, asked).ticket, balance: balance() };
    // A lost round that won nothing may leave no trace but in the balance.
    return now.amount < before ? { refused: { kind: 'resultLost' }, balance: balance() } : undefined;
  };

  const endOpenRound = async (): Promise<void> => {
    for (let tries = 0; open; tries++) {
      try {
        wallet = (await rgs('wallet/end-round', balanceReply, { body: { sessionID } })).balance;
      } catch (error) {
        if (isRefusal(noticeOf(error)) || tries > patience.pauses.length) throw error;
        const { balance: now, round } = await authenticate();
        if (round?.active && idOf(round) === lastId) continue;
        wallet = now;
      }
      open = undefined;
    }
  };
  const end = (): Promise<void> => {
    ending ??= endOpenRound().finally(() => {
      ending = undefined;
    });
    return ending;
  };

  const play = async (asked: NonNullable<typeof doubted>): Promise<SpinReply> => {
    await end();
    const late = doubted && (await reconcile(doubted));
    if (late) return late;
    let trouble: Notice;
    try {
      const reply = await rgs('wallet/play', playReply, {
        body: { sessionID, currency: wallet.currency, ...asked },
      });
      wallet = reply.balance;
      return { ticket: take(reply.round, asked).ticket, balance: balance() };
    } catch (error) {
      trouble = noticeOf(error);
    }
    if (isRefusal(trouble)) return { refused: trouble, balance: balance() };
    doubted = asked;
    const found = await reconcile(asked);
    if (found || trouble.kind !== 'offline') return found ?? { refused: trouble, balance: balance() };
    // The request may still be on its way, so the next play looks again.
    doubted = asked;
    return { refused: { kind: 'notPlayed' }, balance: balance() };
  };

  return {
    async open(given) {
      listener = given;
      const { balance: now, round, config: terms } = await authenticate();
      wallet = now;
      lastId = idOf(round);
      const fallback = { amount: termsOf(terms, undefined).defaultBet, mode: theirName(config, 'base') };
      const dealt = round?.active ? take(round, fallback) : undefined;
      const reached = Number(round?.event) || 0;
      const unfinished = dealt && {
        ticket: dealt.ticket,
        cursor: Math.max(
          0,
          dealt.sources.findIndex((source) => source >= reached),
        ),
      };
      return {
        config,
        balance: balance(),
        currency: now.currency,
        currencyStyle: styleOf(now.currency),
        ...termsOf(terms, dealt?.ticket.bet),
        unfinished,
        remote: true,
      };
    },

    async spin(amount, mode) {
      plays++;
      try {
        return await play({ amount, mode: theirName(config, mode === 'buy' ? 'buy' : 'base').toUpperCase() });
      } catch (error) {
        const notice = noticeOf(error);
        return {
          refused: doubted && !isRefusal(notice) ? { kind: 'unknownResult' } : notice,
          balance: balance(),
        };
      }
    },

    async bookmark(id, cursor) {
      if (open?.ticket.id !== id || !('events' in open.ticket.round)) return;
      const spin = open.ticket.round.events.findLastIndex(
        ({ type }, at) => at <= cursor && (type === 'board' || type === 'respin'),
      );
      if (spin <= open.bookmarked) return;
      open.bookmarked = spin;
      await note(open.sources[spin] ?? 0);
    },

    async markShown(id) {
      if (open?.ticket.id !== id) return;
      const [shown, before] = [balance(), plays];
      await end();
      if (plays === before && balance() !== shown) listener?.balanceChanged(balance());
    },

    history: recent.list,

    async refresh() {
      const before = plays;
      const reply =
        open || doubted
          ? undefined
          : await rgs('wallet/balance', balanceReply, { body: { sessionID } }).catch(() => undefined);
      if (!reply || plays !== before) return;
      wallet = reply.balance;
      listener?.balanceChanged(balance());
    },
  };
}
