import { expect, test } from 'vitest';
import { meteredMode, priceOf, shownNet } from '../../src/store/state.ts';
import { memoryHost, openClient, settled, timers } from '../support/client.ts';
import { MODE_MATH, modeGame } from '../support/mode-game.ts';

const game = modeGame();
const END = Number.POSITIVE_INFINITY;
const LOSS = { scenario: 'loss', mode: 'ante' };

test.each([
  [1.25, 125_000],
  // 100,000 × 1.15 is not whole in floating point.
  [1.15, 115_000],
])(
  'an ante of %d on a bet of 0.10 takes exactly %d millionths, and a reload keeps the round but not the ante',
  async (cost, stake) => {
    const priced = modeGame({ modes: { ante: { ...MODE_MATH.modes.ante, cost } } });
    const host = memoryHost();
    const { getState } = await openClient(priced, host, LOSS);
    getState().change({ bet: 100_000 });
    getState().setSpinMode('ante');
    expect(priceOf(getState())).toBe(stake);
    await getState().spin();
    expect([getState().balance, shownNet(getState())]).toEqual([1000e6 - stake, -stake]);

    const again = (await openClient(priced, host)).getState;
    expect(again()).toMatchObject({
      spinMode: 'base',
      balance: 1000e6 - stake,
      showing: { ticket: { stake } },
    });
    expect(meteredMode(again())).toBe('ante');
    again().seek(END);
    expect(meteredMode(again())).toBe('base');
  },
);

test("autoplay's loss limit counts the ante's cost, and the switch stands still meanwhile", async () => {
  const { pass, ...clock } = timers();
  const dealt = [];
  const { getState } = await openClient(game, memoryHost(), LOSS, dealt, clock);
  const plan = { rounds: 10, winLimit: null, stopOnFeature: false };
  getState().setSpinMode('ante');
  getState().startAutoplay({ ...plan, lossLimit: 1e6 });
  expect(getState().autoplay).toBeNull();
  getState().startAutoplay({ ...plan, lossLimit: 2.4e6 });
  await settled();
  getState().setSpinMode('base');
  getState().seek(END);
  pass(5000);
  await settled();
  expect(dealt.map(({ mode }) => mode)).toEqual(['ante']);
  expect(getState()).toMatchObject({ spinMode: 'ante', notices: [{ kind: 'lossLimit' }] });
});

test('a balance that covers the bet but not the ante is too low until the ante is off', async () => {
  const save = JSON.stringify({ format: 1, revision: 1, balance: 1.2e6, unfinished: [] });
  const { getState } = await openClient(game, memoryHost({ 'reelwright.save': save }));
  getState().setSpinMode('ante');
  await getState().spin();
  expect(getState()).toMatchObject({ balance: 1.2e6, notices: [{ kind: 'tooLittleMoney' }] });
  getState().setSpinMode('base');
  expect(getState().notices).toEqual([]);
});

test('no buy can be switched on, and an operator who forbids buying forbids each but no ante', async () => {
  const dealt = [];
  const switches = { disabledBuyFeature: true };
  const { getState } = await openClient(game, memoryHost(), { seed: 1 }, dealt, { switches });
  getState().setSpinMode('super');
  expect(getState().spinMode).toBe('base');
  for (const mode of ['buy', 'long', 'super', 'ante']) await getState().spin(mode);
  expect(dealt.map(({ mode }) => mode)).toEqual(['ante']);
});
