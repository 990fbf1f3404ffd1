import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, rmSync, statSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fillDisk, holdOpen, holdWriteLock } from '../../scripts/faults/outages.mjs';
import { findPgBouncer, startPgBouncer } from '../../scripts/postgres.mjs';
import { BIN } from '../support/cli.ts';
import { FRUITS } from '../support/games.ts';
import {
  call,
  codeOf,
  DATABASES,
  kept,
  newPlayer,
  POSTGRES,
  SQLITE,
  startServer,
  withDatabase,
} from '../support/server.ts';

const UNAVAILABLE = [503, 'unavailable'];
const health = async (server) => (await call(server, 'GET', 'health')).status;
const notLinux = process.platform !== 'linux';

/** Every route that writes. */
const writes = (server, player, round_id) => [
  player.spin({ key: 'during' }),
  player.topUp('during'),
  player.cancel('other'),
  call(server, 'POST', 'sessions'),
  call(server, 'PUT', `rounds/${round_id}/progress`, { token: player.token, body: { shown: true } }),
  call(server, 'GET', 'health'),
];

for (const database of DATABASES) {
  describe.skipIf(database.missing)(database.name, () => {
    for (const outage of [holdWriteLock, fillDisk]) {
      test.skipIf(outage === fillDisk && notLinux)(
        `${outage.name}: writes get 503, reads go on, and all that is acknowledged afterwards outlives a kill`,
        async () => {
          const db = await database.create();
          const server = await startServer(db);
          const player = await newPlayer(server);
          const first = (await player.spin()).body;

          const end = await outage(db, server);
          const replies = await Promise.all(writes(server, player, first.round_id));
          expect(replies.map(codeOf)).toEqual(Array(6).fill(UNAVAILABLE));
          expect((await player.get('session')).body.balance).toBe(first.balance);
          await end();

          expect([await health(server), (await player.spin({ key: 'during' })).status]).toEqual([200, 200]);
          const { balance } = (await player.topUp('during')).body;
          const late = await newPlayer(server);
          await server.stop('SIGKILL');

          const next = await startServer(db);
          expect((await player.get('session', next)).body.balance).toBe(balance);
          expect((await player.get('rounds', next)).body.rounds).toHaveLength(2);
          expect((await late.get('session', next)).status).toBe(200);
          const players = await withDatabase(db, (tables) =>
            tables.selectFrom('players').select('id').execute(),
          );
          expect(players).toHaveLength(2);
        },
      );
    }

    test('while a spin waits for a lock, other requests are answered, and then it plays', async () => {
      const db = await database.create();
      const server = await startServer(db);
      const player = await newPlayer(server);
      const end = await holdWriteLock(db);
      const spinning = player.spin();
      for (const path of ['session', 'rounds', `config/${FRUITS}`])
        expect((await player.get(path)).status).toBe(200);
      await end();
      expect((await spinning).status).toBe(200);
    });
  });
}

test.skipIf(notLinux)('on a disk that spins have filled, /health is 503', async () => {
  const db = await SQLITE.create();
  const server = await startServer(db);
  const player = await newPlayer(server);
  await fillDisk(db, server, statSync(`${db}-wal`).size + 200_000);
  await expect.poll(async () => (await player.spin()).status, { interval: 1, timeout: 60_000 }).toBe(503);
  expect(await health(server)).toBe(503);
});

test('nothing is acknowledged once the SQLite file has been removed', async () => {
  const db = await SQLITE.create();
  const server = await startServer(db);
  const player = await newPlayer(server);
  rmSync(db);
  expect([codeOf(await player.spin()), await health(server)]).toEqual([UNAVAILABLE, 503]);
});

test.skipIf(!existsSync('/dev/full')).each(['a closed pipe', 'a full disk'])(
  'with its log on %s, it serves on',
  async (place) => {
    const log = place === 'a full disk' ? openSync('/dev/full', 'w') : 'pipe';
    const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--db', await SQLITE.create()], {
      stdio: ['ignore', 'pipe', log],
    });
    onTestFinished(() => void child.kill());
    const [url] = /http:\S+/.exec((await once(child.stdout, 'data'))[0]);
    child.stdout.destroy();
    child.stderr?.destroy();
    const player = await newPlayer({ url });
    for (let spin = 0; spin < 3; spin++) expect((await player.spin()).status).toBe(200);
    child.kill();
    expect(await once(child, 'exit')).toEqual([0, null]);
  },
);

for (const pooled of [false, true]) {
  test.skipIf(POSTGRES.missing || (pooled && !findPgBouncer()))(
    `a locked wallet holds up only its own player, ${pooled ? 'through PgBouncer' : 'on PostgreSQL'}`,
    async () => {
      const db = await POSTGRES.create();
      const url = pooled ? (await kept(startPgBouncer(db))).url : db;
      const [server, twin] = await Promise.all([startServer(url), startServer(url)]);
      const [locked, other] = [await newPlayer(server), await newPlayer(twin)];
      const [id] = (await locked.spin()).body.round_id.split('-');
      const end = await holdOpen(db, 'select from players where id = $1 for update', [id]);

      // More than the pool has connections.
      const waiting = Promise.all(Array.from({ length: 15 }, () => locked.spin({ key: 'k' })));
      const meanwhile = other.get('session', server).then(() => other.spin({ server }));
      expect((await Promise.race([meanwhile, waiting])).status).toBe(200);
      expect(await health(server)).toBe(200);
      expect((await waiting).map(codeOf)).toEqual(Array(15).fill(UNAVAILABLE));
      expect(server.log.join('')).toContain('lock timeout');
      await end();

      expect((await locked.spin({ key: 'k', server: twin })).status).toBe(200);
      // Nothing is left on the pooled connections for their next user.
      const left = sql`select from pg_locks join pg_database on database = oid
        where locktype = 'advisory' and datname = current_database()`;
      expect((await withDatabase(db, (tables) => left.execute(tables))).rows).toEqual([]);
    },
  );
}
