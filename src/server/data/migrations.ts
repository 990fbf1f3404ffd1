import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from 'kysely';
import { GameError } from '../../engine/game-error.ts';
import type { Database } from './tables.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** In order. A released one never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-wallets-rounds-math': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('players')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('token_hash', 'text', (column) => column.notNull().unique())
        .addColumn('balance', 'bigint', (column) => column.notNull().check(sql`balance >= 0`))
        .addColumn('topped_up', 'bigint', required)
        .addColumn('rounds', 'bigint', required)
        .addColumn('expires_at', 'bigint', required)
        .execute();
      await schema
        .createTable('math_versions')
        .ifNotExists()
        .addColumn('game_id', 'text', required)
        .addColumn('math_hash', 'text', required)
        .addColumn('math', 'text', required)
        .addColumn('details', 'text', required)
        .addPrimaryKeyConstraint('math_versions_key', ['game_id', 'math_hash'])
        .execute();
      await schema
        .createTable('active_math')
        .ifNotExists()
        .addColumn('game_id', 'text', (column) => column.primaryKey())
        .addColumn('math_hash', 'text', required)
        .execute();
      await schema
        .createTable('rounds')
        .ifNotExists()
        .addColumn('player_id', 'text', required)
        .addColumn('number', 'bigint', required)
        .addColumn('request_key', 'text', required)
        .addColumn('game_id', 'text', required)
        .addColumn('math_hash', 'text', required)
        .addColumn('mode', 'text', required)
        .addColumn('bet', 'bigint', required)
        .addColumn('stake', 'bigint', required)
        .addColumn('payout', 'bigint', required)
        .addColumn('balance_after', 'bigint', required)
        .addColumn('dealt_at', 'bigint', required)
        .addColumn('cursor', 'integer', required)
        .addColumn('shown', 'integer', required)
        .addColumn('events', 'text', required)
        .addPrimaryKeyConstraint('rounds_key', ['player_id', 'number'])
        .addUniqueConstraint('rounds_request', ['player_id', 'request_key'])
        .execute();
      await schema
        .createIndex('rounds_by_game')
        .ifNotExists()
        .on('rounds')
        .columns(['player_id', 'game_id', 'number'])
        .execute();
    },
  },
  '002-used-keys-and-pace': {
    async up(db: Kysely<unknown>) {
      await db.schema
        .createTable('used_keys')
        .addColumn('player_id', 'text', required)
        .addColumn('purpose', 'text', required)
        .addColumn('request_key', 'text', required)
        .addPrimaryKeyConstraint('used_keys_key', ['player_id', 'purpose', 'request_key'])
        .execute();
      await db.schema
        .alterTable('players')
        .addColumn('last_spin_at', 'bigint', (column) => column.notNull().defaultTo(0))
        .execute();
      // A spin set expires_at 90 days ahead. Only those of the last ten minutes can still hold a player back.
      await sql`update players set last_spin_at = expires_at - 7776000000
        where rounds > 0 and expires_at - 7776000000 > ${Date.now() - 600_000}`.execute(db);
    },
  },
};

/** Kysely's own migrator, whose table this keeps, cannot run in a caller's transaction. */
export async function migrate(transaction: Database): Promise<void> {
  await transaction.schema
    .createTable('kysely_migration')
    .ifNotExists()
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', required)
    .execute();
  const done = (await transaction.selectFrom('kysely_migration').select('name').execute()).map(
    ({ name }) => name,
  );
  if (done.some((name) => !(name in MIGRATIONS)))
    throw new GameError('It was last used by a later version of Reelwright, and is left untouched.');
  for (const [name, migration] of Object.entries(MIGRATIONS)) {
    if (done.includes(name)) continue;
    await migration.up(transaction);
    await transaction
      .insertInto('kysely_migration')
      .values({ name, timestamp: new Date().toISOString() })
      .execute();
  }
}
