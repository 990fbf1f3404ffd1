import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { faultyProxy } from '../../scripts/faults/proxy.mjs';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { FRUITS, fruits } from '../support/games.ts';
import { SQLITE, startServer } from '../support/server.ts';

const real = await startServer(await SQLITE.create());
const patience = { timeout: 5000, pauses: [1, 1] };

async function open(url, options = {}) {
  const backend = httpBackend({
    server: new URL(url),
    game: FRUITS,
    storage: mapStorage(),
    tabStorage: mapStorage(),
    patience,
    ...options,
  });
  const heard = [];
  const session = await backend.open({ notify: ({ kind }) => heard.push(kind), balanceChanged() {} });
  return { backend, session, heard };
}

/** Each spin meets the next of `fates`. `keys` collects their idempotency keys. */
async function proxied(fates, onSpin = () => {}) {
  const keys = [];
  const proxy = await faultyProxy(
    () => real.url,
    ({ url, headers }) => {
      if (url !== '/spin') return 'pass';
      keys.push(headers['idempotency-key']);
      onSpin();
      return fates.shift() ?? 'pass';
    },
  );
  onTestFinished(proxy.close);
  return { ...proxy, keys };
}

/** A server with only the four routes that play needs, and only their required fields. */
async function smallServer(onSpin) {
  const tokens = [];
  const server = createServer(({ url, headers }, response) => {
    tokens.push(headers.authorization);
    const wallet = { balance: 50e6, currency: 'JPY' };
    const routes = {
      config: publicConfig(fruits()),
      sessions: { token: 'small', ...wallet },
      session: wallet,
    };
    const [status, body, more] =
      url === '/spin' ? onSpin() : [routes[/\w+/.exec(url)] ? 200 : 404, routes[/\w+/.exec(url)]];
    response.writeHead(status, more).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, tokens };
}

const reply = (spin) => [
  200,
  {
    round_id: 'r',
    balance: 56e6,
    spin: { payout: 7e6, wins: [], events: seededDealer(fruits(), 1)().events, ...spin },
  },
];

test('retries keep the key, which is stored before it is first sent', async () => {
  const items = new Map();
  const stored = [];
  const { url, keys } = await proxied(['drop reply', 'drop request'], () =>
    stored.push([...items.values()].join()),
  );
  const { backend } = await open(url, { storage: mapStorage(items) });
  const { ticket, balance } = await backend.spin(1e6, 'base');
  expect([keys, balance]).toEqual([Array(3).fill(keys[0]), 999e6 + ticket.payout]);
  expect(stored[0]).toContain(keys[0]);
  expect([...items.values()].join()).not.toContain(keys[0]);
});

test('retries are bounded, and only the same spin settles the same round', async () => {
  const { url, keys } = await proxied(Array(3).fill('drop reply'));
  const { backend } = await open(url);
  expect(await backend.spin(1e6, 'base')).toMatchObject({ refused: { kind: 'unsettled' }, balance: 1000e6 });
  expect((await backend.spin(5e6, 'base')).refused).toEqual({
    kind: 'unsettled',
    retry: { bet: 1e6, mode: 'base' },
  });
  expect(keys).toHaveLength(3);
  expect((await backend.spin(1e6, 'base')).ticket.bet).toBe(1e6);
  expect([new Set(keys).size, (await backend.history()).length]).toEqual([1, 1]);
});

test('a reply that is late is given up on', async () => {
  const { url, keys } = await proxied([3000]);
  const { backend } = await open(url, { patience: { timeout: 1500, pauses: [1, 1, 1] } });
  await backend.spin(1e6, 'base');
  expect(keys.slice(0, 2)).toEqual([keys[0], keys[0]]);
});

test.each(['drop request', 'drop reply'])('a reload after "%s" settles the spin once', async (fate) => {
  const storage = mapStorage();
  const { url } = await proxied(Array(3).fill(fate));
  await (await open(url, { storage })).backend.spin(2e6, 'base');
  const { backend, session } = await open(url, { storage });
  expect(session.balance).toBe(998e6 + session.unfinished.ticket.payout);
  expect(await backend.history()).toHaveLength(1);
});

test('another device resumes from a link, and keeps its own wallet too', async () => {
  const first = await open(real.url);
  const { ticket } = await first.backend.spin(1e6, 'base');
  await first.backend.bookmark(ticket.id, 1);
  const storage = mapStorage();
  const own = await open(real.url, { storage });
  const token = new URLSearchParams(first.session.handover).get('token');
  expect((await open(real.url, { storage, token })).session.unfinished).toMatchObject({
    ticket: { id: ticket.id },
    cursor: 1,
  });
  expect((await open(real.url, { storage })).session.handover).toBe(own.session.handover);
});

test('a stored token that the server does not know gives a new session, and says so', async () => {
  const items = new Map([[`reelwright.server ${real.url} token`, '{"format":1,"value":"old"}']]);
  expect((await open(real.url, { storage: mapStorage(items) })).heard).toEqual(['newSession']);
});

test('a token goes to no other server, by address or by redirect', async () => {
  const storage = mapStorage();
  await open(real.url, { storage });
  const other = await smallServer(() => reply());
  const redirecting = await smallServer(() => [307, '', { Location: `${other.url}spin` }]);
  const { backend } = await open(redirecting.url, { storage });
  expect((await backend.spin(1e6, 'base')).refused.kind).toBe('unsettled');
  expect([new Set(redirecting.tokens), other.tokens]).toEqual([new Set([undefined, 'Bearer small']), []]);
});

test('the total is spin.payout, whatever the wins and events say', async () => {
  const { backend } = await open((await smallServer(() => reply())).url);
  const { ticket } = await backend.spin(1e6, 'base');
  expect([ticket.payout, ticket.round.events.at(-1).payout]).toEqual([7e6, 700]);
});

test('an unknown event is named, and the round still settles', async () => {
  const { backend } = await open((await smallServer(() => reply({ events: [{ type: 'wheel' }] }))).url);
  expect(await backend.spin(1e6, 'base')).toMatchObject({
    balance: 56e6,
    ticket: { payout: 7e6, round: { problem: expect.stringContaining('"wheel"') } },
  });
});

test.each([
  ['malformed', [200, '<html>']],
  ['malformed', reply({ payout: -1 })],
  ['malformed', reply({ payout: '7' })],
  ['expired', [401, '']],
  ['tooLittleMoney', [402, '']],
  ['mathChanged', [409, { error: { code: 'math_changed', message: '' } }]],
  ['unsettled', [503, '']],
])('trouble %# is told as "%s", and the balance stands', async (kind, answer) => {
  const { backend } = await open((await smallServer(() => answer)).url);
  expect(await backend.spin(1e6, 'base')).toMatchObject({ refused: { kind }, balance: 50e6 });
});

test('wins that cannot be read do not void a round', async () => {
  const { url } = await smallServer(() => reply({ wins: [{ kind: 'ways' }] }));
  expect((await (await open(url)).backend.spin(1e6, 'base')).ticket.payout).toBe(7e6);
});
