import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { styleOf } from '../../src/backends/stake/currencies.ts';
import { rgsUrl } from '../../src/backends/stake/rgs.ts';
import { stakeBackend } from '../../src/backends/stake/stake-backend.ts';
import { openGameStore } from '../../src/store/game-store.ts';
import { numbers } from '../../src/text/numbers.ts';
import { FEATURE, LOSS, TINY } from '../support/sdk-books.ts';

/**
 * A wallet that answers as the documentation says, and is as forgetful as it allows: a loss has no payout and
 * leaves no round. `faults[route]` lists what befalls the next calls: 'lose request', 'lose reply', 'silence' or an
 * error code. `omits` lists the values of `active` that it leaves out of its replies.
 */
async function rgs({
  books = [FEATURE],
  config = {},
  round = null,
  amount = 100e6,
  faults = {},
  omits = [],
  timeout = 5000,
} = {}) {
  const mock = {
    amount,
    round,
    calls: [],
    count: (route) => mock.calls.filter(([name]) => name === route).length,
  };
  const balance = () => ({ amount: mock.amount, currency: 'JPY' });
  const routes = {
    authenticate: () => ({
      balance: balance(),
      config: { betLevels: [1e6, 2e6], defaultBetLevel: 2e6, ...config },
      round: mock.round,
    }),
    play({ amount: bet, mode }) {
      if (mock.round?.active) return { error: 'ERR_VAL', message: 'player has active round' };
      const state = books.shift();
      const payoutMultiplier = state.at(-1).amount / 100;
      const played = { betID: mock.calls.length, amount: bet, mode, state, active: payoutMultiplier > 0 };
      mock.amount -= bet * (mode === 'BONUS' ? 5 : 1);
      mock.round = played.active ? { ...played, payoutMultiplier, payout: bet * payoutMultiplier } : null;
      return { balance: balance(), round: mock.round ?? played };
    },
    'end-round'() {
      if (!mock.round?.active) return { error: 'ERR_VAL' };
      mock.amount += mock.round.payout;
      mock.round.active = false;
      return { balance: balance() };
    },
    balance: () => ({ balance: balance() }),
    event: ({ event }) => ({ event }),
  };
  const server = createServer(async (request, response) => {
    const [route, body] = [request.url.split('/').at(-1), await json(request)];
    const fault = faults[route]?.shift();
    mock.calls.push([route, body]);
    if (fault === 'lose request') return response.destroy();
    if (fault === 'silence') return;
    const reply = fault?.startsWith('ERR') ? { error: fault } : routes[route](body);
    if (fault === 'lose reply') return response.destroy();
    response
      .writeHead(reply.error ? 400 : 200)
      .end(
        JSON.stringify(reply, (key, value) =>
          key === 'active' && omits.includes(value) ? undefined : value,
        ),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const options = { sessionID: 's', language: 'en', config: TINY, retryPolicy: { timeout, pauses: [1] } };
  const backend = stakeBackend({ ...options, server: rgsUrl(`127.0.0.1:${server.address().port}`, 'http:') });
  const heard = [];
  const listener = { notify: ({ kind }) => heard.push(kind), balanceChanged: (amount) => heard.push(amount) };
  return { mock, backend, heard, open: () => backend.open(listener) };
}

test('a bought bonus sends the base bet, bookmarks by the book, and is ended once it has been shown', async () => {
  const { mock, backend, open } = await rgs();
  await open();
  const { ticket, balance } = await backend.spin(2e6, 'buy');
  expect(mock.calls.at(-1)).toEqual([
    'play',
    { sessionID: 's', amount: 2e6, mode: 'BONUS', currency: 'JPY' },
  ]);
  expect([ticket.stake, ticket.payout, ticket.round.payout, balance, mock.amount]).toEqual([
    10e6, 6e6, 300, 96e6, 90e6,
  ]);
  for (const cursor of ticket.round.events.keys()) await backend.bookmark(ticket.id, cursor);
  await backend.markShown(ticket.id);
  expect(mock.calls.slice(2).map(([route, { event }]) => event ?? route)).toEqual(['4', '8', 'end-round']);
  expect(mock.amount).toBe(96e6);
});

test('a loss has no payout, and is not ended', async () => {
  const { mock, backend, open } = await rgs({ books: [LOSS] });
  await open();
  const { ticket } = await backend.spin(1e6, 'base');
  await backend.markShown(ticket.id);
  expect([ticket.payout, mock.count('end-round')]).toEqual([0, 0]);
});

test.each([
  [
    {
      roundID: 7,
      amount: 3e6,
      payout: 9e6,
      active: true,
      mode: 'bonus',
      event: '8',
      state: { events: FEATURE },
    },
    { cursor: 6, ticket: { bet: 3e6, stake: 15e6 } },
  ],
  [{ betID: 7, amount: 3e6, payout: 9e6, active: false, mode: 'BASE', state: FEATURE }, undefined],
  [{}, undefined],
])('round %# from authenticate is resumed only if it is active', async (round, unfinished) => {
  const session = await (await rgs({ round })).open();
  expect({ unfinished: session.unfinished, hasBet: session.bets.includes(3e6) }).toMatchObject({
    unfinished,
    hasBet: unfinished !== undefined,
  });
});

test.each([
  ['lose reply', FEATURE, { ticket: { payout: 3e6 }, balance: 102e6 }],
  ['lose reply', LOSS, { refused: { kind: 'resultLost' }, balance: 99e6 }],
  ['lose request', FEATURE, { refused: { kind: 'notPlayed' }, balance: 100e6 }],
])('a play is never sent again: case %#, %s', async (fault, book, reply) => {
  const { mock, backend, open } = await rgs({ books: [book], faults: { play: [fault] } });
  await open();
  expect(await backend.spin(1e6, 'base')).toMatchObject(reply);
  expect(mock.count('play')).toBe(1);
});

test('a win that another window collected is not taken for a lost play', async () => {
  const { mock, backend, open } = await rgs({ faults: { play: ['lose request'] } });
  await open();
  mock.round = { betID: 99, amount: 1e6, payout: 3e6, active: false, mode: 'BASE', state: FEATURE };
  expect((await backend.spin(1e6, 'base')).refused.kind).toBe('notPlayed');
});

test('a play that arrives after it was given up on is shown by the next spin', async () => {
  const { mock, backend, open } = await rgs({ faults: { play: ['lose request'] } });
  await open();
  await backend.spin(1e6, 'base');
  Object.assign(mock, {
    amount: 99e6,
    round: { betID: 99, amount: 1e6, payout: 3e6, active: true, mode: 'BASE', state: FEATURE },
  });
  expect([(await backend.spin(2e6, 'base')).ticket.id, mock.count('play')]).toEqual(['99', 1]);
});

test('if authenticate is lost as well, the next spin shows the lost round and plays no other', async () => {
  const faults = { play: ['lose reply'], authenticate: [undefined, 'lose request', 'lose request'] };
  const { mock, backend, open } = await rgs({ faults });
  await open();
  expect((await backend.spin(1e6, 'base')).refused.kind).toBe('unknownResult');
  expect(await backend.spin(2e6, 'base')).toMatchObject({ ticket: { bet: 1e6 }, earlier: true });
  expect(mock.count('play')).toBe(1);
});

test.each([
  ['lose reply', { ticket: { payout: 3e6 }, earlier: true, balance: 102e6 }],
  ['silence', { refused: { kind: 'notPlayed' }, balance: 100e6 }],
])(
  'after "%s" and a frozen server, recover finds out without a play, and another mode works',
  async (fault, found) => {
    const faults = { play: [fault], authenticate: [undefined, ...Array(100).fill('silence')] };
    const { mock, backend, heard, open } = await rgs({ books: [FEATURE, FEATURE], faults, timeout: 300 });
    await open();
    expect((await backend.spin(1e6, 'base')).refused.kind).toBe('unknownResult');
    expect([await backend.recover(), backend.isUnsafeToLeave()]).toEqual([undefined, true]);
    faults.authenticate = [];
    await backend.refresh();
    expect(heard).toEqual([mock.amount, 'unknownResult']);
    expect(await backend.recover()).toMatchObject(found);
    expect([await backend.recover(), backend.isUnsafeToLeave(), mock.count('play')]).toEqual([
      undefined,
      false,
      1,
    ]);
    expect((await backend.spin(2e6, 'buy')).ticket.stake).toBe(10e6);
  },
);

test('a press that waited behind a frozen end-round stakes nothing, and a refresh collects the win', async () => {
  const faults = { 'end-round': ['silence'], authenticate: [undefined, ...Array(100).fill('silence')] };
  const { mock, backend, heard, open } = await rgs({ faults, timeout: 300 });
  await open();
  const ending = backend
    .markShown((await backend.spin(1e6, 'base')).ticket.id)
    .catch(({ notice }) => notice.kind);
  expect([(await backend.spin(1e6, 'base')).refused.kind, await ending]).toEqual(['offline', 'offline']);
  faults.authenticate = [];
  await backend.refresh();
  expect([mock.amount, heard, mock.count('play')]).toEqual([102e6, [102e6], 1]);
});

test('a refusal comes with the balance as it is', async () => {
  const { mock, backend, open } = await rgs({ faults: { play: ['ERR_IPB'] } });
  await open();
  mock.amount = 0.5e6;
  expect(await backend.spin(1e6, 'base')).toMatchObject({
    refused: { kind: 'tooLittleMoney' },
    balance: 0.5e6,
  });
});

describe.each([[[true, false]], [[false]]])('where `active` is left out when it is %j', (omits) => {
  test.each([undefined, 'lose reply'])(
    'a win is paid once, and the next play is taken (%s)',
    async (fault) => {
      const { mock, backend, open } = await rgs({
        books: [FEATURE, LOSS],
        omits,
        faults: { play: [fault] },
      });
      await open();
      const { ticket, balance } = await backend.spin(1e6, 'base');
      await backend.markShown(ticket.id);
      expect([ticket.payout, balance, mock.amount]).toEqual([3e6, 102e6, 102e6]);
      expect(await backend.spin(1e6, 'base')).toMatchObject({ ticket: { payout: 0 }, balance: 101e6 });
      expect(mock.count('end-round')).toBe(1);
    },
  );

  test.each([true, false])(
    'a win that is active (%s) at load is shown and paid, and no other',
    async (active) => {
      const round = { betID: 7, amount: 1e6, payout: 3e6, active, mode: 'BASE', state: FEATURE };
      const { mock, backend, open } = await rgs({ round, omits });
      const { unfinished, balance } = await open();
      await backend.markShown('7');
      const expected = active ? 103e6 : 100e6;
      expect([unfinished !== undefined, balance, mock.amount]).toEqual([active, expected, expected]);
    },
  );
});

test.each([
  ['lose reply', 1],
  ['lose request', 2],
])('an end-round that meets "%s" pays once', async (fault, calls) => {
  const { mock, backend, open } = await rgs({ faults: { 'end-round': [fault] } });
  await open();
  await backend.markShown((await backend.spin(1e6, 'base')).ticket.id);
  expect([mock.amount, mock.count('end-round')]).toEqual([102e6, calls]);
});

test('a round with an event that cannot be presented is named, and still ended', async () => {
  const { mock, backend } = await rgs({ books: [[{ type: 'wheel' }, ...FEATURE]] });
  const store = await openGameStore(backend, { wait() {} });
  store.getState().start();
  await store.getState().spin();
  expect(store.getState()).toMatchObject({
    phase: 'idle',
    win: 6e6,
    notices: [{ kind: 'unplayable', detail: expect.stringContaining('"wheel"') }],
  });
  await expect.poll(() => mock.amount).toBe(104e6);
});

test.each(
  Object.entries({
    ERR_IPB: 'tooLittleMoney',
    ERR_IS: 'signedOut',
    ERR_ATE: 'signedOut',
    ERR_SCR: 'signedOut',
    ERR_OPT: 'signedOut',
    ERR_GLE: 'limitReached',
    ERR_LOC: 'wrongLocation',
    ERR_MAINTENANCE: 'maintenance',
    ERR_VAL: 'failed',
    ERR_GEN: 'failed',
    ERR_BE: 'failed',
    ERR_BNF: 'failed',
    ERR_UE: 'failed',
    ERR_GE: 'failed',
    ERR_NEW: 'failed',
  }),
)('%s is told as %s', async (code, kind) => {
  const { mock, backend, open } = await rgs({ faults: { play: [code] } });
  await open();
  expect(await backend.spin(1e6, 'base')).toMatchObject({
    refused: { kind, ...(kind === 'failed' && { detail: expect.stringContaining(code) }) },
    balance: 100e6,
  });
  expect([mock.count('play'), mock.count('authenticate')]).toEqual([1, kind === 'failed' ? 2 : 1]);
});

test("the jurisdiction's switches hold, a huge balance is taken, and a ladder is made where none is given", async () => {
  const jurisdiction = {
    socialCasino: true,
    disabledSuperTurbo: true,
    disabledAutoplay: true,
    minimumRoundDuration: 2500,
  };
  const { backend } = await rgs({
    amount: 1e16,
    config: { jurisdiction, betLevels: [], minBet: 1e6, maxBet: 30e6, stepBet: 1e6 },
  });
  expect(
    (await openGameStore(backend, { wait() {}, preferred: { speed: 'instant', bet: 30e6 } })).getState(),
  ).toMatchObject({
    balance: 1e16,
    social: true,
    bets: [1e6, 2e6, 5e6, 10e6, 20e6, 30e6],
    settings: { speed: 'turbo', bet: 2e6 },
    switches: { disabledAutoplay: true, disabledTurbo: false, minimumRoundDuration: 2500 },
  });
});

test('currencies are written as Stake writes them', () => {
  const written = ['USD', 'JPY', 'KWD', 'XSC', 'VND', 'ZZZ'].map((code) =>
    numbers('en', code, styleOf(code)).balance(1234_567_000).replace('\u00a0', ' '),
  );
  expect(written).toEqual(['$1,234.56', '¥1,234', 'KD1,234.56', '1,234.56 SC', '1,234 ₫', '1,234.56 ZZZ']);
  expect(numbers('en', 'USD', styleOf('USD')).signedMoney(-1e6)).toBe('-$1.00');
});

test('rgs_url means HTTPS, except on this machine', () => {
  const urls = [
    ['rgs.example', 'http:'],
    ['localhost.example', 'http:'],
    ['localhost:9', 'https:'],
    ['localhost:9', 'http:'],
  ];
  expect(urls.map(([host, page]) => rgsUrl(host, page).protocol)).toEqual([
    'https:',
    'https:',
    'https:',
    'http:',
  ]);
});
