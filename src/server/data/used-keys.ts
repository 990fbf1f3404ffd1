import type { Database, UsedKeyRow } from './tables.ts';

/** Resolves with whether the key was new. */
export async function useKey(db: Database, key: UsedKeyRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('used_keys')
    .values(key)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

function cancellationsOf(db: Database, player: string) {
  return db.selectFrom('used_keys').where('player_id', '=', player).where('purpose', '=', 'cancellation');
}

export async function isCancelled(db: Database, player: string, key: string): Promise<boolean> {
  const rows = await cancellationsOf(db, player).where('request_key', '=', key).select('purpose').execute();
  return rows.length > 0;
}

export async function countCancelled(db: Database, player: string): Promise<number> {
  const { count } = await cancellationsOf(db, player)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** A session that has ended can never send its keys again. */
export async function forgetExpiredKeys(db: Database): Promise<void> {
  await db
    .deleteFrom('used_keys')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('players')
          .select('id')
          .whereRef('id', '=', 'used_keys.player_id')
          .where('expires_at', '<', Date.now()),
      ),
    )
    .execute();
}
