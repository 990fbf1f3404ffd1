import { expect, test } from 'vitest';
import { localBackend } from '../../src/backends/local/local-backend.ts';
import { SAVE_KEY, SET_ASIDE_KEY } from '../../src/backends/local/save-store.ts';
import { openGameStore } from '../../src/store/game-store.ts';
import { memoryHost, openClient, shipped } from '../support/client.ts';
import { CROWN, FRUITS } from '../support/games.ts';

const game = shipped(FRUITS);
const kinds = (store) => store.getState().notices.map(({ kind }) => kind);
const refuse = () => {
  throw new Error('refused');
};

test.each([
  '',
  '{"format":1,"bal',
  'null',
  '{"format":1,"revision":1,"balance":-5,"unfinished":[]}',
  '{"format":1,"revision":1,"balance":"lots","unfinished":[]}',
])('the damaged save %j is set aside beside an earlier one', async (text) => {
  const host = memoryHost({ [SAVE_KEY]: text, [`${SET_ASIDE_KEY}1`]: 'earlier' });
  const store = await openClient(game, host);
  expect(kinds(store)).toEqual(['damagedSave']);
  expect(store.getState().balance).toBe(1000e6);
  expect([host.items.get(`${SET_ASIDE_KEY}1`), host.items.get(`${SET_ASIDE_KEY}2`)]).toEqual([
    'earlier',
    text,
  ]);
});

test('a damaged save that cannot be copied is not overwritten', async () => {
  const host = memoryHost({ [SAVE_KEY]: 'junk' });
  const { setItem } = host.storage();
  host.storage().setItem = (key, value) => (key === SAVE_KEY ? setItem(key, value) : refuse());
  const store = await openClient(game, host);
  await store.getState().spin();
  expect(kinds(store)).toEqual(['notKept']);
  expect(host.items.get(SAVE_KEY)).toBe('junk');
});

test('a save from a newer version is left as it is', async () => {
  const host = memoryHost({ [SAVE_KEY]: '{"format":2,"wallets":[]}' });
  const store = await openClient(game, host);
  await store.getState().spin();
  expect(kinds(store)).toEqual(['newerSave']);
  expect([...host.items]).toEqual([[SAVE_KEY, '{"format":2,"wallets":[]}']]);
});

test.each([
  ['storage', { storage: refuse }],
  ['writing', { storage: () => ({ getItem: () => null, setItem: refuse }) }],
  ['locking', { lock: async () => refuse() }],
])('where %s is refused the game plays, and says that nothing is kept', async (_, fault) => {
  const store = await openClient(game, { ...memoryHost(), ...fault }, { scenario: 'jackpot-7' });
  await store.getState().spin();
  const { payout } = store.getState().showing.round;
  store.getState().seek(99);
  expect(kinds(store)).toEqual(['notKept']);
  expect(store.getState().balance).toBe(999e6 + payout * 10_000);
});

test('storage that fills up in play keeps the win in memory', async () => {
  const host = memoryHost();
  const store = await openClient(game, host, { scenario: 'max-win' });
  host.storage().setItem = refuse;
  await store.getState().spin();
  store.getState().seek(99);
  await store.getState().topUp();
  expect(kinds(store)).toEqual(['notKept']);
  expect(store.getState().balance).toBe(3299e6);
});

test.each([
  [{ type: 'gamble' }, 'unknown event, "gamble"', game, 1300e6],
  [{ type: 'tumble', removed: [], added: [] }, 'unknown event, "tumble"', game, 1300e6],
  [
    { type: 'tumble', removed: [{ col: 0, row: 0 }], added: [] },
    'does not refill reel 1',
    shipped(CROWN),
    10_000e6,
  ],
])(
  'a saved round with the event %j is named, keeps its win and does not return',
  async (event, problem, game, win) => {
    const host = memoryHost();
    await (await openClient(game, host, { scenario: 'max-win' })).getState().spin();
    const save = JSON.parse(host.items.get(SAVE_KEY));
    save.unfinished[0].round.events.splice(1, 0, event);
    host.items.set(SAVE_KEY, JSON.stringify(save));

    const state = (await openClient(game, host)).getState();
    expect(state).toMatchObject({ phase: 'idle', balance: 999e6 + win, win });
    expect(state.notices).toEqual([{ kind: 'unplayable', detail: expect.stringContaining(problem) }]);
    expect(kinds(await openClient(game, host))).toEqual([]);
  },
);

test('a round that the engine cannot finish costs nothing', async () => {
  const store = await openGameStore(localBackend(game, refuse, memoryHost()), { wait() {} });
  store.getState().start();
  await store.getState().spin();
  expect(store.getState()).toMatchObject({ phase: 'idle', balance: 1000e6, notices: [{ kind: 'failed' }] });
});
