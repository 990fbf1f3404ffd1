import { describe, expect, test } from 'vitest';
import { cli, output, writeFolder } from '../support/cli.ts';
import { CROWN, FRUITS_CSV, FRUITS_MATH } from '../support/games.ts';
import {
  call,
  codeOf,
  DATABASES,
  newPlayer,
  operatorFile,
  SQLITE,
  startServer,
  temporaryFolder,
  withDatabase,
} from '../support/server.ts';

for (const database of DATABASES) {
  describe.skipIf(database.missing)(database.name, () => {
    test('the pace holds across games and instances, and a refused key can play later', async () => {
      const db = await database.create();
      const switches = { minimumRoundDuration: 600_000 };
      const start = () => startServer(db, '--operator', operatorFile(switches));
      const servers = [await start(), await start()];
      const player = await newPlayer(servers[0]);
      expect((await player.get('session')).body).toMatchObject({ switches, next_spin_in: 0 });

      const spins = [0, 1, 2, 3, 4, 5].map((n) => ({
        key: `k${n}`,
        server: servers[n % 2],
        ...(n > 2 && { game_id: CROWN }),
      }));
      const replies = await Promise.all(spins.map(player.spin));
      expect(replies.map(codeOf).sort()).toEqual([[200, undefined], ...Array(5).fill([429, 'too_soon'])]);
      const [played, refused] = [200, 429].map((code) => replies.findIndex(({ status }) => status === code));
      expect(Number(replies[refused].headers.get('Retry-After'))).toBeGreaterThan(500);
      expect((await player.get('session')).body.next_spin_in).toBeGreaterThan(500_000);
      expect((await player.spin(spins[played])).body).toEqual(replies[played].body);
      expect((await (await newPlayer(servers[0])).spin()).status).toBe(200);

      await withDatabase(db, (tables) =>
        tables
          .updateTable('players')
          .set({ last_spin_at: Date.now() - 600_000 })
          .execute(),
      );
      expect((await player.spin(spins[refused])).status).toBe(200);
    });
  });
}

test('a disabled buy is refused, but one that had been played is still answered', async () => {
  const db = await SQLITE.create();
  const player = await newPlayer(await startServer(db));
  const buy = { game_id: CROWN, mode: 'buy', key: 'early' };
  const { body } = await player.spin(buy);
  const server = await startServer(
    db,
    '--operator',
    operatorFile('\uFEFF{"format":1,"disabledBuyFeature":true}'),
  );
  expect((await player.spin({ ...buy, server })).body).toEqual(body);
  expect(codeOf(await player.spin({ ...buy, server, key: 'late' }))).toEqual([403, 'mode_disabled']);
  expect((await player.get('session')).body.balance).toBe(body.balance);
  expect((await player.spin({ server, key: 'late' })).status).toBe(200);
});

test.each([
  ['serve', '{"format":1,', 'not valid JSON'],
  ['serve', '{"format":1,"minimumRoundDuration":"3s"}', 'bad switch, "minimumRoundDuration"'],
  ['play', '{"format":1,"disableTurbo":true}', 'bad switch, "disableTurbo"'],
  ['play', '[]', 'a JSON object with "format": 1'],
])('%s does not start with the operator file %s', (command, text, cause) => {
  const file = operatorFile(text);
  const { status, stderr } = cli(command, '--port', '0', '--operator', file);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  expect(stderr).toContain(file);
});

test('with displayRTP, serve warns of each game that has no figures', async () => {
  const folder = writeFolder({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV }, 'fresh');
  const server = await startServer(
    await SQLITE.create(),
    folder,
    '--operator',
    operatorFile({ displayRTP: true }),
  );
  await server.stop();
  expect(server.log.join('').match(/displayRTP is set, but \S+/g)).toEqual(['displayRTP is set, but fresh']);
});

test("serve --stake gives an export's own client the switches, and enforces them", async () => {
  const folder = temporaryFolder();
  output('export', CROWN, '--stake', folder, '--books', '1000');
  const switches = { disabledBuyFeature: true, minimumRoundDuration: 600_000 };
  const server = await startServer('unused', '--stake', folder, '--operator', operatorFile(switches));
  const post = async (route, body) =>
    (await call(server, 'POST', `/wallet/${route}`, { body: { sessionID: 's', amount: 1e6, ...body } })).body;
  expect((await post('authenticate')).config.jurisdiction).toEqual(switches);
  expect((await post('play', { mode: 'BUY' })).message).toBe('feature buys are disabled');
  expect((await post('play', { mode: 'base' })).balance.amount).toBe(999e6);
  await post('end-round');
  await post('authenticate');
  expect((await post('play', { mode: 'base' })).message).toBe('minimum round duration has not passed');
});
