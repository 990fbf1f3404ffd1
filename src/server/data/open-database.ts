import { Kysely, sql } from 'kysely';
import { GameError } from '../../engine/game-error.ts';
import { messageOf } from '../../engine/message-of.ts';
import type { Log } from '../log.ts';
import { driverOf } from './driver.ts';
import { migrate } from './migrations.ts';
import { isPostgresUrl } from './postgres-url.ts';
import type { Database, Tables } from './tables.ts';

/** Instances that start together take turns at this lock. The number is that of Kysely's own migrator. */
const START_LOCK = sql`select pg_advisory_xact_lock(3853314791062309107)`;

/**
 * `fileOrUrl` is a SQLite file or a PostgreSQL URL. The database is brought up to date and `prepare` is run in one
 * transaction, so a start that fails changes nothing.
 */
export async function openDatabase(
  fileOrUrl: string,
  log: Log,
  prepare?: (transaction: Database) => Promise<void>,
): Promise<Database> {
  const [isUrl, isPostgres] = [fileOrUrl.includes('://'), isPostgresUrl(fileOrUrl)];
  let db: Database | undefined;
  try {
    if (isUrl && !isPostgres) throw new GameError('Give a file, or a URL that starts with postgres://.');
    const { dialect, connections } = isPostgres
      ? (await import('./postgres.ts')).openPostgres(fileOrUrl, log)
      : (await import('./sqlite.ts')).openSqlite(fileOrUrl);
    db = new Kysely<Tables>({
      dialect: Object.assign(dialect, { createDriver: () => driverOf(connections) }),
    });
    await db.transaction().execute(async (transaction) => {
      if (isPostgres) await START_LOCK.execute(transaction);
      await migrate(transaction);
      await prepare?.(transaction);
    });
    return db;
  } catch (error) {
    await db?.destroy();
    // A URL may hold a password.
    throw new GameError(`Cannot open the database ${isUrl ? 'at that URL' : fileOrUrl}: ${messageOf(error)}`);
  }
}
