import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { betLadder } from '../engine/bets.ts';
import { unitIn } from '../engine/money.ts';
import { HISTORY_LENGTH, PLAY_CURRENCY } from '../engine/play-money.ts';
import {
  idempotencyKey,
  nameText,
  progressRequest,
  type SessionReply,
  spinRequest,
} from '../wire/messages.ts';
import { openApi } from '../wire/openapi.ts';
import { cancel } from './data/cancel.ts';
import { healthCheck } from './data/health.ts';
import { findPlayer, hashOf, newPlayer, topUp } from './data/players.ts';
import { lastRounds, roundByNumber, storeProgress } from './data/rounds.ts';
import type { PlayerRow } from './data/tables.ts';
import { badToken, Refusal } from './refusal.ts';
import { nextSpinIn, type Services, spin, storedRound } from './spin.ts';
import { walletQueue } from './wallet-queue.ts';
import { roundId } from './wire-round.ts';

export function tokenOf({ req }: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
}

function tokenHashOf(context: Context): string {
  const token = tokenOf(context);
  if (!token) throw badToken();
  return hashOf(token);
}

function checked<Value>(subject: string, schema: z.core.$ZodType<Value>, data: unknown): Value {
  const { data: value, error } = z.safeParse(schema, data);
  if (!error) return value;
  const causes = error.issues.map(({ path, message }) => `${path.join('.') || subject}: ${message}.`);
  throw new Refusal('bad_request', causes.join(' '));
}

async function bodyOf<Value>({ req }: Context, schema: z.core.$ZodType<Value>): Promise<Value> {
  const data = await req
    .json()
    .catch(() => Promise.reject(new Refusal('bad_request', 'The body is not JSON.')));
  return checked('The body', schema, data);
}

function keyOf({ req }: Context): string {
  return checked('The Idempotency-Key header', idempotencyKey, req.header('Idempotency-Key'));
}

function queryOf({ req }: Context, name: string): string | undefined {
  return checked(name, z.optional(nameText), req.query(name));
}

/** Another player's round is answered as one that does not exist. */
const noRound = (): Refusal => new Refusal('not_found', 'You have no such round.');

function numberOf({ req }: Context, player: PlayerRow): number {
  const id = req.param('id') ?? '';
  const number = Number(/-(\d{1,15})$/.exec(id)?.[1]);
  if (!Number.isInteger(number) || roundId({ player_id: player.id, number }) !== id) throw noRound();
  return number;
}

export function routes(services: Services): Hono {
  const { db, versions, switches } = services;
  const [enqueue, checkHealth] = [walletQueue(), healthCheck(db)];
  const playerOf = async (context: Context): Promise<PlayerRow> => {
    const player = await findPlayer(db, tokenHashOf(context));
    if (!player) throw badToken();
    return player;
  };

  return new Hono()
    .post('/spin', async (context) => {
      const tokenHash = tokenHashOf(context);
      const key = keyOf(context);
      const request = await bodyOf(context, spinRequest);
      return context.json(await enqueue(tokenHash, () => spin(services, tokenHash, key, request)));
    })
    .post('/cancellations', async (context) => {
      const [{ id, token_hash }, key] = [await playerOf(context), keyOf(context)];
      const { balance, round } = await enqueue(token_hash, () => cancel(db, id, key));
      return context.json({ balance, round: round ? await storedRound(services, round) : null });
    })
    .get('/config/:game', async (context) => {
      const [id, hash] = [
        checked('game_id', nameText, context.req.param('game')),
        queryOf(context, 'math_hash'),
      ];
      const version = await (hash ? versions.byHash(id, hash) : versions.active(id));
      if (!version)
        throw new Refusal('not_found', `This server has no such ${hash ? 'math version' : 'game'}.`);
      return context.json(version.config);
    })
    .post('/sessions', async (context) => context.json({ ...(await newPlayer(db)), currency: PLAY_CURRENCY }))
    .get('/session', async (context) => {
      const player = await playerOf(context);
      const game = queryOf(context, 'game_id');
      const version = game === undefined ? undefined : await versions.active(game);
      const { bets, defaultBet } = version?.ladder ?? betLadder(unitIn({}));
      const [last] = await lastRounds(db, player.id, game, 1);
      return context.json({
        // A round may have settled between the two reads.
        balance: last && last.number > player.rounds ? last.balance_after : player.balance,
        currency: PLAY_CURRENCY,
        bets,
        default_bet: defaultBet,
        can_top_up: true,
        switches: { ...switches },
        next_spin_in: nextSpinIn(switches, player),
        ...(last?.shown === 0 && { round: { ...(await storedRound(services, last)), cursor: last.cursor } }),
      } satisfies SessionReply);
    })
    .get('/rounds', async (context) => {
      const rows = await lastRounds(
        db,
        (await playerOf(context)).id,
        queryOf(context, 'game_id'),
        HISTORY_LENGTH,
      );
      return context.json({ rounds: await Promise.all(rows.map((row) => storedRound(services, row))) });
    })
    .get('/rounds/:id', async (context) => {
      const player = await playerOf(context);
      const row = await roundByNumber(db, player.id, numberOf(context, player));
      if (!row) throw noRound();
      return context.json(await storedRound(services, row));
    })
    .put('/rounds/:id/progress', async (context) => {
      const player = await playerOf(context);
      const [number, progress] = [numberOf(context, player), await bodyOf(context, progressRequest)];
      if (!(await enqueue(player.token_hash, () => storeProgress(db, player.id, number, progress))))
        throw noRound();
      return context.body(null, 204);
    })
    .post('/top-ups', async (context) => {
      const { id, token_hash } = await playerOf(context);
      const key = context.req.header('Idempotency-Key') === undefined ? undefined : keyOf(context);
      return context.json({ balance: await enqueue(token_hash, () => topUp(db, id, key)) });
    })
    .get('/health', async (context) => {
      await checkHealth();
      return context.json({ status: 'ok' });
    })
    .get('/openapi.json', (context) => context.json(openApi()));
}
