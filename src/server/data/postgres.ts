import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { type Connections, LOCK_WAIT_MS } from './driver.ts';

/** For a database that has frozen, or a network that has gone, and so cannot report a timeout of its own. */
const QUERY_TIMEOUT_MS = 2 * LOCK_WAIT_MS;
/** Settings are made for each transaction, since a pooler such as PgBouncer refuses or loses those of a connection. */
const BEGIN = `begin isolation level read committed;
  set local lock_timeout = ${LOCK_WAIT_MS};
  set local idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off';
  show transaction_read_only`;

export function openPostgres(
  connectionString: string,
  log: Log,
): { dialect: Dialect; connections: Connections } {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: LOCK_WAIT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
  });
  // Unheard, the loss of a connection would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log({ event: 'database error', message })),
  );

  const connections: Connections = {
    async begin() {
      const client = await pool.connect();
      let dropped = false;
      // A connection that has failed is dropped, which rolls it back.
      const query = async (sql: string, parameters: readonly unknown[] = []): Promise<pg.QueryResult> => {
        if (dropped) throw new Error('the transaction has failed');
        try {
          return await client.query(sql, [...parameters]);
        } catch (error) {
          dropped = true;
          client.release(true);
          throw error;
        }
      };
      // Several statements give a result each.
      const readOnly = [await query(BEGIN)].flat().at(-1)?.rows[0].transaction_read_only === 'on';
      return {
        async execute({ sql, parameters }) {
          const { rows, rowCount } = await query(sql, parameters);
          return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
        },
        async end(how) {
          await query(how);
          // A read-only connection can stay so after the database has recovered.
          client.release(readOnly);
        },
      };
    },
    close: () => pool.end(),
  };
  return { dialect: new PostgresDialect({ pool }), connections };
}
