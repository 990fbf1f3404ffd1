import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAVE_KEY } from '../../src/backends/local/save-store.ts';
import { shownBalance } from '../../src/store/state.ts';
import { memoryHost, openClient, SHIPPED, shipped } from '../support/client.ts';
import { CROWN, FRUITS } from '../support/games.ts';

const START = 1_000_000_000;
const saveWith = (balance) => ({
  [SAVE_KEY]: JSON.stringify({ format: 1, revision: 1, balance, unfinished: [] }),
});

test('money is conserved over any sequence of spin, buy, skip, reload and change of game', async () => {
  const acts = fc.constantFrom(
    'spin',
    'spin',
    'mash',
    'buy',
    'skip',
    'skip',
    'step',
    'reload',
    'switch',
    'bet',
    'topUp',
  );
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(acts, { minLength: 10, maxLength: 50 }),
    async (seed, sequence) => {
      const host = memoryHost();
      const dealt = [];
      let game = SHIPPED[seed % SHIPPED.length];
      let store = await openClient(game, host, { seed }, dealt);
      let expected = START;
      for (const [step, act] of sequence.entries()) {
        const state = store.getState();
        if (act === 'spin') await state.spin();
        if (act === 'mash') await Promise.all([state.spin(), state.spin(), state.spin()]);
        if (act === 'buy' && game.math.buy) await state.spin('buy');
        if (act === 'skip') state.skip();
        if (act === 'step') state.seek(state.cursor + 1);
        if (act === 'bet') state.stepBet(step % 2 ? 5 : -3);
        if (act === 'topUp') {
          await state.topUp();
          expected += START;
        }
        if (act === 'switch') game = SHIPPED[step % SHIPPED.length];
        if (act === 'reload' || act === 'switch')
          store = await openClient(game, host, { seed: seed + step }, dealt);

        expect(dealt.length).toBeLessThan(2);
        for (const { mode, payout } of dealt.splice(0)) {
          const cost = mode === 'buy' ? game.math.buy.cost : 1;
          expected += (state.settings.bet / 100) * (payout - cost * 100);
        }
        const now = store.getState();
        expect(JSON.parse(host.items.get(SAVE_KEY)).balance).toBe(expected);
        expect(expected).toBeGreaterThanOrEqual(0);
        if (now.phase === 'idle') expect(shownBalance(now)).toBe(expected);
        expect(now.notices.filter(({ kind }) => kind !== 'tooLittleMoney')).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test('the shown balance holds a win back until the round is over', async () => {
  const store = await openClient(shipped(FRUITS), memoryHost(), { scenario: 'max-win' });
  await store.getState().spin();
  const shown = [];
  while (store.getState().phase === 'playing') {
    shown.push([shownBalance(store.getState()), store.getState().win]);
    store.getState().seek(store.getState().cursor + 1);
  }
  expect(shown).toEqual([
    [999e6, 0],
    [999e6, 0],
    [999e6, 1000e6],
  ]);
  expect(shownBalance(store.getState())).toBe(2299e6);
});

test('a reload at any event resumes at that event, at the same bet, and pays once', async () => {
  const host = memoryHost();
  let store = await openClient(shipped(CROWN), host, { scenario: 'retrigger' });
  store.getState().change({ bet: 2e6 });
  await store.getState().spin();
  const { round } = store.getState().showing;
  for (let cursor = 1; cursor <= round.events.length; cursor++) {
    store.getState().seek(cursor);
    const before = store.getState();
    store = await openClient(shipped(CROWN), host);
    if (cursor === round.events.length) break;
    expect(store.getState()).toMatchObject({
      phase: 'playing',
      cursor,
      view: before.view,
      settings: { bet: 2e6 },
    });
    expect(shownBalance(store.getState())).toBe(998e6);
  }
  expect(store.getState().phase).toBe('idle');
  expect(shownBalance(store.getState())).toBe(998e6 + round.payout * 20_000);
});

test('a balance a millionth short of the bet is refused', async () => {
  const store = await openClient(shipped(FRUITS), memoryHost(saveWith(999_999)));
  await store.getState().spin();
  expect(store.getState()).toMatchObject({
    phase: 'idle',
    balance: 999_999,
    notices: [{ kind: 'tooLittleMoney' }],
  });
});

test('a tab that has not heard of the other tab’s spin still cannot spend the same money', async () => {
  const host = memoryHost(saveWith(1e6));
  const tabs = [
    await openClient(shipped(FRUITS), host, { scenario: 'loss' }),
    await openClient(shipped(CROWN), host),
  ];
  await Promise.all(tabs.map((tab) => tab.getState().spin()));
  expect(tabs.map((tab) => tab.getState().phase)).toEqual(['playing', 'idle']);
  expect(tabs[1].getState()).toMatchObject({ balance: 0, notices: [{ kind: 'tooLittleMoney' }] });
});

test('the bet cannot change during a round', async () => {
  const store = await openClient(shipped(FRUITS), memoryHost());
  await store.getState().spin();
  store.getState().stepBet(1);
  expect(store.getState().settings.bet).toBe(1e6);
});
