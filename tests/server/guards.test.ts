import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { routes } from '../../src/server/routes.ts';
import { openApi } from '../../src/wire/openapi.ts';
import { cli } from '../support/cli.ts';
import { FRUITS, ROOT } from '../support/games.ts';
import { call, newPlayer, SQLITE, startServer, temporaryFolder } from '../support/server.ts';

const plain = await startServer(await SQLITE.create());
const strict = await startServer(
  await SQLITE.create(),
  '--allow-origin',
  'https://games.example/',
  '--rate-limit',
  '1',
);

test('it listens on 127.0.0.1, is healthy, and serves the client with security headers', async () => {
  expect(plain.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await call(plain, 'GET', 'health')).body).toEqual({ status: 'ok' });
  const { body, headers } = await call(plain, 'GET', '');
  expect(body).toContain('<title>Reelwright</title>');
  expect(headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(
    (await call(plain, 'GET', `games/${FRUITS}/art/logo.svg`)).headers.get('Content-Security-Policy'),
  ).toContain('sandbox');
  expect((await (await newPlayer(plain)).get('session')).headers.get('Cache-Control')).toBe('no-store');
});

test.each([
  ['http://localhost:4170', [true, false]],
  ['https://games.example', [false, true]],
  ['http://localhost.games.example', [false, false]],
])('origin %s is allowed by default and by the setting: %s', async (Origin, allowed) => {
  const replies = await Promise.all(
    [plain, strict].map((server) => call(server, 'GET', 'health', { headers: { Origin } })),
  );
  expect(replies.map(({ status, headers }) => [status, headers.get('Access-Control-Allow-Origin')])).toEqual(
    allowed.map((yes) => (yes ? [200, Origin] : [403, null])),
  );
});

test('a player past the rate limit is told when to return, and another is not held up', async () => {
  const [eager, other] = [await newPlayer(strict), await newPlayer(strict)];
  const replies = await Promise.all(Array.from({ length: 13 }, () => eager.spin()));
  const refused = replies.filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => Number(headers.get('Retry-After')) > 0)).toEqual([true, true, true]);
  expect((await other.spin()).status).toBe(200);
});

const statuses = async (count, send) => {
  const seen = new Set();
  for (let sent = 0; sent < count; sent += 25)
    for (const { status } of await Promise.all(Array.from({ length: 25 }, send))) seen.add(status);
  return seen;
};

test('one who keeps sending after a 429 shuts out nobody else at that address', async () => {
  const server = await startServer(await SQLITE.create(), '--rate-limit', '1');
  const [eager, other] = [await newPlayer(server), await newPlayer(server)];
  expect(await statuses(250, () => eager.get('session'))).toContain(429);
  expect(await statuses(250, () => call(server, 'POST', 'sessions'))).toContain(429);
  expect((await call(server, 'GET', `config/${FRUITS}`)).status).toBe(200);

  // With no token, the address's share is used up. Players and /health do not need it.
  expect(await statuses(450, () => call(server, 'GET', 'nothing'))).toContain(429);
  expect([(await other.spin()).status, (await call(server, 'GET', 'health')).status]).toEqual([200, 200]);
});

test.each([
  [[], 429],
  [['--trust-proxy'], 200],
])('with the flags %j, a new player from another forwarded address gets %i', async (flags, status) => {
  const server = await startServer(await SQLITE.create(), '--rate-limit', '1', ...flags);
  const open = (from) =>
    call(server, 'POST', 'sessions', { headers: { 'X-Forwarded-For': `claimed, ${from}` } });
  expect(await statuses(25, () => open('192.0.2.1'))).toContain(429);
  expect((await open('192.0.2.2')).status).toBe(status);
});

test.each(['{', '[]', 'null', ''])('the body %j gets a plain refusal', async (body) => {
  const { token } = await newPlayer(plain);
  const reply = await call(plain, 'POST', 'spin', { token, body, headers: { 'Idempotency-Key': 'k' } });
  expect([reply.status, reply.body.error.code]).toEqual([400, 'bad_request']);
});

test('a shutdown answers the request in hand, and a restart has its round', async () => {
  const db = await SQLITE.create();
  const server = await startServer(db);
  const player = await newPlayer(server);
  const headers = { Authorization: `Bearer ${player.token}`, 'Idempotency-Key': 'k', Expect: '100-continue' };
  const sending = request(new URL('spin', server.url), { method: 'POST', headers });
  await once(sending, 'continue');
  const stopped = server.stop();
  await expect
    .poll(() =>
      call(server, 'GET', 'health').then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  const [reply] = await once(sending.end(JSON.stringify({ game_id: FRUITS, bet: 1e6 })), 'response');
  expect([reply.resume().statusCode, await stopped]).toEqual([200, 0]);
  expect((await player.get('rounds', await startServer(db))).body.rounds).toHaveLength(1);
});

test('a database that cannot be opened gets a plain message, with no password in it', () => {
  const file = join(temporaryFolder(), 'notes.txt');
  writeFileSync(file, 'These are my notes, and no database.'.repeat(50));
  expect(cli('serve', '--db', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a database'),
  });
  const { status, stderr } = cli('serve', '--db', `postgres://me:secret@${new URL(plain.url).host}/x`);
  expect([status, stderr.startsWith('Cannot open the database'), stderr.includes('secret')]).toEqual([
    1,
    true,
    false,
  ]);
});

test('the OpenAPI file is current, and has every route', async () => {
  const served = (await call(plain, 'GET', 'openapi.json')).body;
  expect(JSON.parse(readFileSync(`${ROOT}docs/openapi.json`, 'utf8'))).toEqual(served);
  const described = Object.entries(openApi().paths).map(
    ([path, methods]) => `${Object.keys(methods)} ${path.replace(/\{\w+\}/, ':')}`,
  );
  const real = routes({}).routes.map(
    ({ method, path }) => `${method.toLowerCase()} ${path.replace(/:\w+/, ':')}`,
  );
  expect([...described, 'get /openapi.json'].sort()).toEqual(real.sort());
});
