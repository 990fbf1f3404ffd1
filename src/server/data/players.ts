import { createHash, randomBytes } from 'node:crypto';
import { STARTING_BALANCE, TOP_UP } from '../../engine/play-money.ts';
import type { Database, PlayerRow } from './tables.ts';

/** A session ends after this long with no spin. */
export const SESSION_MS = 90 * 24 * 3_600_000;
/** Keeps every balance a safe integer. */
const MOST_TOPPED_UP = 1_000_000 * TOP_UP;

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export async function newPlayer(db: Database): Promise<{ token: string; balance: number }> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('players')
    .values({
      id: randomBytes(8).toString('hex'),
      token_hash: hashOf(token),
      balance: STARTING_BALANCE,
      topped_up: 0,
      rounds: 0,
      expires_at: Date.now() + SESSION_MS,
    })
    .execute();
  return { token, balance: STARTING_BALANCE };
}

export function findPlayer(db: Database, tokenHash: string): Promise<PlayerRow | undefined> {
  return db
    .selectFrom('players')
    .selectAll()
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

export async function topUp(db: Database, player: PlayerRow): Promise<number> {
  const after = await db
    .updateTable('players')
    .set((row) => ({ balance: row('balance', '+', TOP_UP), topped_up: row('topped_up', '+', TOP_UP) }))
    .where('id', '=', player.id)
    .where('topped_up', '<', MOST_TOPPED_UP)
    .returning('balance')
    .executeTakeFirst();
  return (after ?? player).balance;
}
