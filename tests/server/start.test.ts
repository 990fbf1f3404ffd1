import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { makeReadOnly } from '../../scripts/faults/outages.mjs';
import { openDatabase } from '../../src/server/data/open-database.ts';
import { cli, output, writeFolder } from '../support/cli.ts';
import { edited, FRUITS, FRUITS_CSV, FRUITS_MATH, ROOT } from '../support/games.ts';
import {
  call,
  codeOf,
  DATABASES,
  newPlayer,
  operatorFile,
  POSTGRES,
  SQLITE,
  startServer,
  withDatabase,
} from '../support/server.ts';

const RELEASED = `${ROOT}tests/release/pins/8c50ca9/server.db`;
const editedFruits = () =>
  writeFolder(
    { 'math.yaml': edited(FRUITS_MATH, '{ 3: 30 }', '{ 3: 35 }'), 'reels/base.csv': FRUITS_CSV },
    FRUITS,
  );
const configOf = async (server, game = FRUITS) => (await call(server, 'GET', `config/${game}`)).body;

for (const database of DATABASES) {
  describe.skipIf(database.missing)(database.name, () => {
    test('a start that fails leaves the live math as it was', async () => {
      const db = await database.create();
      const server = await startServer(db);
      const before = await configOf(server);
      const { status, stderr } = cli('serve', editedFruits(), '--db', db, '--port', new URL(server.url).port);
      expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot listen')]);
      expect(await configOf(server)).toEqual(before);
    });

    test('the first schema is migrated with its wallets and pace, or not at all', async () => {
      const db = await database.create();
      const first = await startServer(db);
      const player = await newPlayer(first);
      const played = (await player.spin({ key: 'old' })).body;
      await first.stop();
      await withDatabase(db, async (tables) => {
        await sql`drop table used_keys`.execute(tables);
        await sql`alter table players drop column last_spin_at`.execute(tables);
        await sql`delete from kysely_migration where name > '002'`.execute(tables);
      });
      const failing = openDatabase(
        db,
        () => {},
        () => Promise.reject(new Error('no room')),
      );
      await expect(failing).rejects.toThrow('no room');

      const server = await startServer(db, '--operator', operatorFile({ minimumRoundDuration: 600_000 }));
      const { balance, ...round } = played;
      expect((await player.cancel('old', server)).body).toEqual({ balance, round });
      expect(codeOf(await player.spin({ server }))).toEqual([429, 'too_soon']);
    });
  });
}

test("the released server's database is migrated with every row, and a failed start leaves its schema", async () => {
  const db = await SQLITE.create();
  copyFileSync(RELEASED, db);
  const reader = new Sqlite(db);
  const all = (table) => reader.prepare(`select * from ${table}`).all();
  const [schema, players, rounds] = ['sqlite_master', 'players', 'rounds'].map(all);
  expect(rounds.length).toBeGreaterThan(0);

  await expect(
    openDatabase(
      db,
      () => {},
      () => Promise.reject(new Error('no room')),
    ),
  ).rejects.toThrow('no room');
  expect(all('sqlite_master')).toEqual(schema);
  await startServer(db);
  expect(['used_keys', 'players', 'rounds'].map(all)).toMatchObject([[], players, rounds]);
  reader.close();
});

test.skipIf(POSTGRES.missing)('a read-only database stops the start with one line', async () => {
  const db = await POSTGRES.create();
  await withDatabase(db, () => {});
  const end = await makeReadOnly(db);
  const { status, stderr } = cli('serve', '--port', '0', '--db', db);
  await end();
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot open the database.*read-only.*\n$/)]);
});

test('a read-only SQLite file is named in one line, and nothing is left beside it', async () => {
  const db = await SQLITE.create();
  copyFileSync(RELEASED, db);
  chmodSync(dirname(db), 0o777);
  chmodSync(db, 0o444);
  // Root may write to anything, so the program gives that up once it has loaded.
  const program = `
    const { openDatabase } = await import('./dist/server/data/open-database.js');
    await import('./dist/server/data/sqlite.js');
    if (process.getuid?.() === 0) process.setuid(65534);
    await openDatabase(process.argv[1]).catch((error) => console.log(error.name, error.message));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program, db], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^GameError .*games\.db is read-only.*\n$/);
  expect(readdirSync(dirname(db))).toEqual(['games.db']);
});

test('new figures reach every instance that is running, unless they are of other math', async () => {
  const [db, folder] = [await SQLITE.create(), editedFruits()];
  const other = await startServer(db);
  const server = await startServer(db, folder);
  const rtps = async () => [
    (await configOf(server)).modes[0].figures?.rtp,
    (await configOf(other)).modes[0].figures?.rtp,
  ];
  const measure = () =>
    JSON.parse(output('measure', folder, '--json', '--workers', '1', '--search-limit', '1')).modes.base.rtp;
  expect(await rtps()).toEqual([undefined, undefined]);
  const rtp = measure();
  expect(await rtps()).toEqual([rtp, rtp]);
  writeFileSync(join(folder, 'math.yaml'), FRUITS_MATH);
  expect(measure()).not.toBe(rtp);
  expect(await rtps()).toEqual([rtp, rtp]);
});
