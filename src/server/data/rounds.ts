import type { Progress } from '../../wire/messages.ts';
import type { Database, RoundRow } from './tables.ts';

// Every query here names the player, which is how a player reads only their own rounds.

export function roundByKey(db: Database, player: string, key: string): Promise<RoundRow | undefined> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where('player_id', '=', player)
    .where('request_key', '=', key)
    .executeTakeFirst();
}

export function roundByNumber(db: Database, player: string, number: number): Promise<RoundRow | undefined> {
  return db
    .selectFrom('rounds')
    .selectAll()
    .where('player_id', '=', player)
    .where('number', '=', number)
    .executeTakeFirst();
}

/** Newest first. */
export function lastRounds(
  db: Database,
  player: string,
  game: string | undefined,
  count: number,
): Promise<RoundRow[]> {
  const all = db.selectFrom('rounds').selectAll().where('player_id', '=', player);
  return (game === undefined ? all : all.where('game_id', '=', game))
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
}

/** Progress only goes forwards, so a note that arrives late changes nothing. Resolves with whether the round exists. */
export async function storeProgress(
  db: Database,
  player: string,
  number: number,
  { cursor = 0, shown }: Progress,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rounds')
    .set((row) => ({
      cursor: row.case().when('cursor', '<', cursor).then(row.val(cursor)).else(row.ref('cursor')).end(),
      ...(shown && { shown: 1 as const }),
    }))
    .where('player_id', '=', player)
    .where('number', '=', number)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
