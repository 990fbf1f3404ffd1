import * as z from 'zod/mini';
import { BETS, DEFAULT_BET } from '../../engine/play-money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { configSchema } from '../../wire/config-schema.ts';
import * as wire from '../../wire/messages.ts';
import {
  type Backend,
  type BackendListener,
  type Notice,
  noticeOf,
  type Session,
  type Ticket,
} from '../backend.ts';
import { latestOnly } from '../remote/latest-only.ts';
import { PATIENCE, type Patience, randomKey } from '../remote/requests.ts';
import { apiAt } from './api.ts';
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

/** Plays from a server. A spin's key is stored before it is sent, and sent again until the server has answered. */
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
  let spins = 0;
  let unsettled: (Pending & { garbled?: boolean }) | undefined;

  const fetchConfig = (hash?: string): Promise<PublicConfig> =>
    api(
      `config/${encodeURIComponent(game)}${hash ? `?math_hash=${encodeURIComponent(hash)}` : ''}`,
      configSchema,
    );

  const note = latestOnly(({ id, ...body }: wire.Progress & { id: string }) =>
    api(`${roundPath(id)}/progress`, z.unknown(), { method: 'PUT', token, body, once: true }),
  );

  const forget = ({ key }: Pending): void => {
    unsettled = undefined;
    if (memory.pending.read()?.key === key) memory.pending.write(undefined);
  };

  /** The request stays pending unless the server has said what became of it, or has twice said nonsense. */
  const settle = async (pending: NonNullable<typeof unsettled>): Promise<Ticket | Notice> => {
    const { key, request } = pending;
    const { bet, mode = 'base', math_hash = '' } = request;
    unsettled = pending;
    try {
      const reply = await api('spin', wire.spinReply, {
        method: 'POST',
        token,
        headers: { 'Idempotency-Key': key },
        body: request,
      });
      const stake = bet * (config?.modes.find(({ name }) => name === mode)?.cost ?? 1);
      forget(pending);
      balance = reply.balance;
      return ticketOf({ game_id: game, math_hash, mode, bet, stake, time: Date.now(), ...reply });
    } catch (error) {
      const notice = noticeOf(error);
      if (notice.kind === 'offline') return { ...notice, kind: 'unsettled', retry: { bet, mode } };
      if (notice.kind === 'malformed' && !pending.garbled) unsettled = { ...pending, garbled: true };
      else forget(pending);
      return notice;
    }
  };

  const readBalance = async (): Promise<void> => {
    const before = spins;
    const session = await api(sessionPath, wire.sessionReply, { token, once: true }).catch(() => undefined);
    if (session && spins === before) balance = session.balance;
  };

  /** Settles a spin that a reload cut off, and finds the round to go on with. */
  const resume = async (first: wire.SessionReply): Promise<Session['unfinished']> => {
    const pending = memory.pending.read();
    const settled = pending?.token === token ? await settle({ ...pending, garbled: true }) : undefined;
    if (settled && 'kind' in settled) listener?.notify(settled);
    const session = settled ? await api(sessionPath, wire.sessionReply, { token }) : first;
    balance = session.balance;
    const last = session.round?.game_id === game ? session.round : undefined;
    const ticket = last ? ticketOf(last) : settled && 'id' in settled ? settled : undefined;
    const progress = memory.progress.read();
    const cursor = progress && progress.id === ticket?.id ? progress.cursor : 0;
    return ticket && cursor !== null ? { ticket, cursor: Math.max(cursor, last?.cursor ?? 0) } : undefined;
  };

  return {
    async open(given) {
      listener = given;
      config = await fetchConfig();
      const signed = await signIn(api, sessionPath, memory, options.token, given);
      const { currency, bets = BETS, default_bet = DEFAULT_BET, can_top_up = false } = signed.session;
      token = signed.token;
      const only =
        options.round === undefined
          ? undefined
          : ticketOf(await api(roundPath(options.round), wire.roundReply, { token }));
      const unfinished = only ? undefined : await resume(signed.session);
      // A round is shown under the math that dealt it. The next spin is then refused, with the news.
      const round = (only ?? unfinished?.ticket)?.round;
      if (round && 'mathHash' in round && round.mathHash !== config.math_hash)
        config = await fetchConfig(round.mathHash);
      const handover = String(new URLSearchParams({ token }));
      return {
        config,
        balance,
        currency,
        bets,
        defaultBet: default_bet,
        canTopUp: can_top_up,
        unfinished,
        only,
        handover,
        remote: true,
      };
    },

    async spin(bet, mode) {
      const repeated = unsettled !== undefined;
      const retry = { bet: unsettled?.request.bet ?? bet, mode: unsettled?.request.mode ?? mode };
      // The unsettled spin may never have arrived, and must not be charged to a player who now asks for another.
      if (retry.bet !== bet || retry.mode !== mode) return { refused: { kind: 'unsettled', retry }, balance };
      const pending = unsettled ?? {
        token,
        key: randomKey(),
        request: { game_id: game, bet, mode, math_hash: config?.math_hash },
      };
      spins++;
      memory.pending.write(pending);
      const outcome = await settle(pending);
      // A repeated reply has the balance of its own time.
      if ('kind' in outcome ? !unsettled : repeated) await readBalance();
      return 'kind' in outcome ? { refused: outcome, balance } : { ticket: outcome, balance };
    },

    bookmark(id, cursor) {
      memory.progress.write({ id, cursor });
      return note({ id, cursor });
    },

    markShown(id) {
      memory.progress.write({ id, cursor: null });
      return note({ id, shown: true });
    },

    async history() {
      const { rounds } = await api(`rounds?${ofGame}`, wire.roundsReply, { token });
      return rounds.map((round) => ({ ...ticketOf(round), apart: round.math_hash !== config?.math_hash }));
    },

    async refresh() {
      const before = balance;
      // With a spin unsettled, the balance could give its win away.
      if (!unsettled) await readBalance();
      if (!unsettled && balance !== before) listener?.balanceChanged(balance);
    },

    async topUp() {
      ({ balance } = await api('top-ups', wire.balanceReply, { method: 'POST', token, once: true }));
      return balance;
    },
  };
}
