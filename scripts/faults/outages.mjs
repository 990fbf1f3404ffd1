// Each of these starts an outage of one database, and resolves with a function that ends it.
import { execFileSync } from 'node:child_process';
import Sqlite from 'libsql';
import pg from 'pg';

const isPostgres = (db) => db.startsWith('postgres://');

/** Runs a statement in a PostgreSQL transaction that stays open. */
export async function holdOpen(db, statement, values) {
  const client = new pg.Client(db);
  await client.connect();
  await client.query('begin');
  await client.query(statement, values);
  return () => client.end();
}

export async function holdWriteLock(db) {
  if (isPostgres(db)) return holdOpen(db, 'lock table players in exclusive mode');
  const connection = new Sqlite(db);
  connection.exec('pragma busy_timeout = 30000; begin immediate');
  return () => {
    connection.exec('rollback');
    connection.close();
  };
}

/** The setting holds for the life of a connection, so those that are open are closed. Its end leaves them be. */
export async function makeReadOnly(db) {
  const name = new URL(db).pathname.slice(1);
  const client = new pg.Client(new URL('postgres', db).href);
  await client.connect();
  await client.query(`alter database ${name} set default_transaction_read_only = on`);
  await client.query('select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1', [
    name,
  ]);
  return async () => {
    await client.query(`alter database ${name} reset default_transaction_read_only`);
    await client.end();
  };
}

/** On SQLite, Linux refuses the server's writes past `bytes` in any file. PostgreSQL turns read-only, as a hosted one does. */
export async function fillDisk(db, { child }, bytes = 0) {
  if (isPostgres(db)) return makeReadOnly(db);
  const limit = (size) => void execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${size}:`]);
  limit(bytes);
  return () => limit('unlimited');
}

export const canFillDisk = (db) => isPostgres(db) || process.platform === 'linux';
