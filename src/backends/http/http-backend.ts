import * as z from 'zod/mini';
import { BETS, DEFAULT_BET } from '../../engine/play-money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { configSchema } from '../../wire/config-schema.ts';
import * as wire from '../../wire/messages.ts';
import {
  type Backend,
  type BackendListener,
  noticeOf,
  type Session,
  type SpinReply,
  type Ticket,
  Trouble,
} from '../backend.ts';
import { latestOnly } from '../remote/latest-only.ts';
import { PATIENCE, type Patience, randomKey } from '../remote/requests.ts';
import { walletName } from '../remote/wallet-name.ts';
import { apiAt, isMissing } from './api.ts';
import { memoryOf, type Pending, type Storages } from './memory.ts';
import { signIn } from './sign-in.ts';
import { ticketOf } from './tickets.ts';

export interface HttpOptions extends Storages {
  /** Ends in a slash. */
  server: URL;
  game: string;
  /** From a handover link. */
  token?: string;
  /** The id of a round to replay, and do nothing else. */
  round?: string;
  patience?: Patience;
}

/** A player who has seen the true balance this long after an unanswered top-up means the next one as another. */
const TOP_UP_DOUBT_MS = 60_000;

const handoverOf = (token: string): string => String(new URLSearchParams({ token }));

/**
 * Plays from a server. A spin's key is stored before it is sent. Only a press for the same spin sends it again;
 * anything else cancels the key, which tells whether it had played.
 */
export function httpBackend(options: HttpOptions): Backend {
  const { server, game, patience = PATIENCE } = options;
  const api = apiAt(server, patience);
  const memory = memoryOf(server, game, options);
  const ofGame = new URLSearchParams({ game_id: game });
  const sessionPath = `session?${ofGame}`;
  const roundPath = (id: string): string => `rounds/${encodeURIComponent(id)}`;
  let listener: BackendListener | undefined;
  let config: PublicConfig | undefined;
  let token = '';
  let balance = 0;
  /** Counts the requests that move money, so that a reading which one of them has overtaken is dropped. */
  let moves = 0;
  let unsettled: (Pending & { garbled?: boolean }) | undefined;

  const fetchConfig = (hash?: string): Promise<PublicConfig> =>
    api(
      `config/${encodeURIComponent(game)}${hash ? `?math_hash=${encodeURIComponent(hash)}` : ''}`,
      configSchema,
    );

  const note = latestOnly(({ id, ...body }: wire.Progress & { id: string }) =>
    api(`${roundPath(id)}/progress`, z.unknown(), { method: 'PUT', token, body, once: !body.shown }),
  );

  /** Takes in what the server says of the wallet, and tells it of a round that was shown while it was away. */
  const learn = (session: wire.SessionReply): void => {
    balance = session.balance;
    const progress = memory.progress.read();
    if (progress?.cursor === null && progress.id === session.round?.round_id)
      note({ id: progress.id, shown: true });
    if (Date.now() - (memory.topUp.read()?.time ?? Date.now()) > TOP_UP_DOUBT_MS)
      memory.topUp.write(undefined);
  };

  /** For a request that the player did not make. Its other failures need no word, since it will be made again. */
  const tellIfExpired = (error: unknown): undefined => {
    if (noticeOf(error).kind === 'expired') listener?.notify({ kind: 'expired' });
  };

  const readSession = async (): Promise<wire.SessionReply | undefined> => {
    const before = moves;
    const session = await api(sessionPath, wire.sessionReply, { token, once: true }).catch(tellIfExpired);
    if (!session || moves !== before) return undefined;
    learn(session);
    return session;
  };

  const forget = ({ key }: Pending): void => {
    unsettled = undefined;
    memory.ownPending.write(undefined);
    if (memory.pending.read()?.key === key) memory.pending.write(undefined);
  };

  /** The spin stays in doubt unless the server has said what became of it, or has twice said nonsense. */
  const send = async (pending: NonNullable<typeof unsettled>): Promise<SpinReply> => {
    const { key, request } = pending;
    const { bet, mode = 'base', math_hash = '' } = request;
    const earlier = pending === unsettled;
    unsettled = pending;
    memory.pending.write(pending);
    memory.ownPending.write(pending);
    try {
      const headers = { 'Idempotency-Key': key };
      const reply = await api('spin', wire.spinReply, { method: 'POST', token, headers, body: request });
      const stake = bet * (config?.modes.find(({ name }) => name === mode)?.cost ?? 1);
      const ticket = ticketOf({ game_id: game, math_hash, mode, bet, stake, time: Date.now(), ...reply });
      forget(pending);
      balance = reply.balance;
      // A repeated reply has the balance of its own time.
      if (earlier) await readSession();
      return { ticket, balance, ...(earlier && { earlier }) };
    } catch (error) {
      const refused = noticeOf(error);
      if (refused.kind === 'offline')
        return { refused: { ...refused, kind: 'unsettled', retry: { bet, mode } }, balance };
      if (refused.kind === 'malformed' && !pending.garbled) {
        unsettled = { ...pending, garbled: true };
        return { refused, balance };
      }
      forget(pending);
      const nextSpinIn = (await readSession())?.next_spin_in;
      return { refused, balance, ...(nextSpinIn && { nextSpinIn }) };
    }
  };

  /** Makes sure that a spin in doubt can never be played from now on, and says whether it was. */
  const cancel = async (pending: Pending, once: boolean): Promise<SpinReply> => {
    const { bet, mode = 'base' } = pending.request;
    const call = { token: pending.token, once };
    const headers = { 'Idempotency-Key': pending.key };
    const known = await api('cancellations', wire.cancellationReply, {
      ...call,
      method: 'POST',
      headers,
    }).catch((error) => (isMissing(error) ? undefined : Promise.reject(error)));
    // A server without that route can only show its last round.
    const reply = known ?? (await api(sessionPath, wire.sessionReply, call));
    const isNews = known || reply.round?.round_id !== memory.progress.read()?.id;
    forget(pending);
    moves++;
    balance = reply.balance;
    if (reply.round && isNews) return { ticket: ticketOf(reply.round), balance, earlier: true };
    return {
      refused: known ? { kind: 'cancelled', retry: { bet, mode } } : { kind: 'unconfirmed' },
      balance,
    };
  };

  /** Finds the round to go on with, which may be that of a spin that a reload cut off. */
  const resume = async (first: wire.SessionReply): Promise<Session['unfinished']> => {
    const pending = memory.ownPending.read() ?? memory.pending.read();
    const fate = pending?.token === token ? await cancel(pending, false) : undefined;
    if (fate && 'refused' in fate) listener?.notify({ kind: fate.refused.kind });
    const session = fate ? await api(sessionPath, wire.sessionReply, { token }) : first;
    learn(session);
    const last = session.round?.game_id === game ? session.round : undefined;
    const ticket = fate && 'ticket' in fate ? fate.ticket : last && ticketOf(last);
    const progress = memory.progress.read();
    const cursor = progress && progress.id === ticket?.id ? progress.cursor : 0;
    const reached = last?.round_id === ticket?.id ? last?.cursor : undefined;
    return ticket && cursor !== null ? { ticket, cursor: Math.max(cursor, reached ?? 0) } : undefined;
  };

  const fetchRound = (id: string): Promise<Ticket> =>
    api(roundPath(id), wire.roundReply, { token }).then(ticketOf, (error) =>
      Promise.reject(isMissing(error) ? new Trouble('unknownRound') : error),
    );

  return {
    async open(given) {
      listener = given;
      // The link's token is stored first, so that it outlives a server that is away.
      if (options.token !== undefined)
        memory.guest.write(wire.tokenText.safeParse(options.token).data ?? '-');
      config = await fetchConfig();
      const { session, ...signed } = await signIn(api, sessionPath, memory, given);
      token = signed.token;
      const only = options.round === undefined ? undefined : await fetchRound(options.round);
      const unfinished = only ? undefined : await resume(session);
      // A round is shown under the math that dealt it. The next spin is then refused, with the news.
      const round = (only ?? unfinished?.ticket)?.round;
      if (round && 'mathHash' in round && round.mathHash !== config.math_hash)
        config = await fetchConfig(round.mathHash);
      const others = (memory.others.read() ?? []).map((other) => ({
        name: walletName(other),
        handover: handoverOf(other),
      }));
      return {
        config,
        balance,
        currency: session.currency,
        bets: session.bets ?? BETS,
        defaultBet: session.default_bet ?? DEFAULT_BET,
        canTopUp: session.can_top_up ?? false,
        switches: session.switches,
        nextSpinIn: session.next_spin_in,
        unfinished,
        only,
        handover: handoverOf(token),
        wallet: { name: walletName(token), host: server.host, others },
        remote: true,
      };
    },

    async spin(bet, mode) {
      moves++;
      if (unsettled) {
        const retry = { bet: unsettled.request.bet, mode: unsettled.request.mode ?? 'base' };
        if (retry.bet === bet && retry.mode === mode) return send(unsettled);
        try {
          const fate = await cancel(unsettled, false);
          if ('ticket' in fate) return fate;
        } catch (error) {
          const notice = noticeOf(error);
          return { refused: notice.kind === 'offline' ? { kind: 'unsettled', retry } : notice, balance };
        }
      }
      const request = { game_id: game, bet, mode, math_hash: config?.math_hash };
      return send({ token, key: randomKey(), request });
    },

    recover: async () => unsettled && cancel(unsettled, true).catch(tellIfExpired),

    bookmark(id, cursor) {
      memory.progress.write({ id, cursor });
      return note({ id, cursor });
    },

    markShown(id) {
      memory.progress.write({ id, cursor: null });
      return note({ id, shown: true });
    },

    async history() {
      const { rounds } = await api(`rounds?${ofGame}`, wire.roundsReply, { token, once: true });
      return rounds.map((round) => ({ ...ticketOf(round), apart: round.math_hash !== config?.math_hash }));
    },

    async refresh() {
      if ((memory.token.read() ?? token) !== token) listener?.notify({ kind: 'walletChanged' });
      // With a spin in doubt, the balance could give its win away.
      if (!unsettled && (await readSession())) listener?.balanceChanged(balance);
    },

    async topUp() {
      const unanswered = memory.topUp.read();
      const key = unanswered?.token === token ? unanswered.key : randomKey();
      const before = balance;
      memory.topUp.write({ token, key, time: Date.now() });
      moves++;
      // A server that ignores the key would add each retry, so only the player tries again.
      const headers = { 'Idempotency-Key': key };
      ({ balance } = await api('top-ups', wire.balanceReply, { method: 'POST', token, headers, once: true }));
      moves++;
      memory.topUp.write(undefined);
      if (key === unanswered?.key && balance === before) listener?.notify({ kind: 'alreadyToppedUp' });
      return balance;
    },
  };
}
