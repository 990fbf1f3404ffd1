import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryHost, openClient, settled, shipped, timers } from '../support/client.ts';
import { CROWN, FRUITS } from '../support/games.ts';

const PLAN = { rounds: 10, lossLimit: 1000e6, winLimit: null, stopOnFeature: false };

async function autoplay(id, forcing, plan, host = memoryHost()) {
  const dealt = [];
  const { wait, pass } = timers();
  const store = await openClient(shipped(id), host, forcing, dealt, { wait });
  store.getState().startAutoplay({ ...PLAN, ...plan });
  const showOne = async () => {
    await settled();
    store.getState().seek(Number.POSITIVE_INFINITY);
    pass(1000);
    await settled();
  };
  const showAll = async () => {
    while (store.getState().autoplay) await showOne();
    return store.getState().notices.map(({ kind }) => kind);
  };
  return { store, dealt, showOne, showAll };
}

test('it plays the rounds that were asked for, and no more', async () => {
  const { store, dealt, showAll } = await autoplay(FRUITS, { seed: 4 }, {});
  expect(await showAll()).toEqual(['roundsPlayed']);
  expect(dealt).toHaveLength(10);
  expect(store.getState().balance).toBe(dealt.reduce((sum, { payout }) => sum + payout * 10_000, 990e6));
});

test('the loss never passes the limit, and autoplay goes on for as long as it cannot', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 12 }), async (seed, limit) => {
      const { dealt, showAll } = await autoplay(CROWN, { seed }, { rounds: 40, lossLimit: limit * 1e6 });
      const [reason] = await showAll();
      let loss = 0;
      for (const { payout } of dealt) {
        expect(loss + 100).toBeLessThanOrEqual(limit * 100);
        loss += 100 - payout;
      }
      if (dealt.length < 40) expect([reason, loss + 100 > limit * 100]).toEqual(['lossLimit', true]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a loss limit below one bet plays nothing', async () => {
  const { dealt, showAll } = await autoplay(FRUITS, { seed: 4 }, { lossLimit: 999_999 });
  expect(await showAll()).toEqual(['lossLimit']);
  expect(dealt).toEqual([]);
});

test.each([
  [1300e6, 'winLimit', 1],
  [1300e6 + 1, 'roundsPlayed', 10],
])('a win of 1,300 under a limit of %i millionths ends in %s', async (winLimit, reason, rounds) => {
  const { dealt, showAll } = await autoplay(FRUITS, { scenario: 'max-win', seed: undefined }, { winLimit });
  expect(await showAll()).toEqual([reason]);
  expect(dealt).toHaveLength(rounds);
});

test.each([
  [CROWN, 'free-spins'],
  ['ember-vault', 'respins'],
])('%s stops after its %s, if asked to', async (id, scenario) => {
  const stopping = await autoplay(id, { scenario }, { stopOnFeature: true });
  expect(await stopping.showAll()).toEqual(['featureWon']);
  expect(stopping.dealt).toHaveLength(1);
  expect(await (await autoplay(id, { scenario }, {})).showAll()).toEqual(['roundsPlayed']);
});

test('the bet is fixed while it runs, and Stop lets the round on screen finish', async () => {
  const { store, dealt, showOne } = await autoplay(FRUITS, { seed: 4 }, {});
  await showOne();
  store.getState().stepBet(1);
  store.getState().stopAutoplay();
  expect(store.getState()).toMatchObject({ phase: 'playing', settings: { bet: 1e6 } });
  await showOne();
  expect([store.getState().phase, dealt.length]).toEqual(['idle', 2]);
});

test('it stops when the money runs out', async () => {
  const save = JSON.stringify({ format: 1, revision: 1, balance: 1_500_000, unfinished: [] });
  const host = memoryHost({ 'reelwright.save': save });
  const { store, showAll } = await autoplay(FRUITS, { scenario: 'loss' }, {}, host);
  expect(await showAll()).toEqual(['tooLittleMoney']);
  expect(store.getState().balance).toBe(500_000);
});
