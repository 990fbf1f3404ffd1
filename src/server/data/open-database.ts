import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { GameError } from '../../engine/game-error.ts';
import type { Log } from '../log.ts';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './tables.ts';

/** A request that waits longer than this for a connection or a lock fails, and its client tries again. */
const PATIENCE_MS = 5000;

async function postgres(connectionString: string, log: Log): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // Unheard, the loss of a connection would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log({ event: 'database error', message })),
  );
  return new PostgresDialect({ pool });
}

async function sqlite(file: string): Promise<Dialect> {
  if (file.includes('://')) throw new GameError('Give a file, or a URL that starts with postgres://.');
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true });
  const database = new Sqlite(file);
  // FULL: a commit is on the disk before its reply is sent.
  database.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  return new SqliteDialect({ database });
}

/** `place` is a SQLite file or a PostgreSQL URL. The database is brought up to date. */
export async function openDatabase(place: string, log: Log): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({
      dialect: await (/^postgres(ql)?:\/\//.test(place) ? postgres(place, log) : sqlite(place)),
    });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    // A URL may hold a password.
    const name = place.includes('://') ? 'at that URL' : place;
    throw new GameError(
      `Cannot open the database ${name}: ${error instanceof Error ? error.message || error.name : error}`,
    );
  }
}
