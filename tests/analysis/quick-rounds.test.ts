import { expect, test } from 'vitest';
import { splitRound } from '../../src/analysis/quick/split-round.ts';
import { modesOf } from '../../src/engine/modes.ts';
import { SeededRandom } from '../../src/engine/random.ts';
import { playRound } from '../../src/engine/round.ts';
import { newRoundState } from '../../src/engine/round-state.ts';
import {
  CROWN_MATH,
  crown,
  EMBER_MATH,
  edited,
  ember,
  gameOf,
  LIVELY_STRIPS,
  refusal,
} from '../support/games.ts';
import { threeFeatures } from '../support/prize-games.ts';

const changed = (text, changes) => changes.reduce((math, [from, to]) => edited(math, from, to), text);
const crownWith = (...changes) =>
  crown(LIVELY_STRIPS, LIVELY_STRIPS.toReversed(), changed(CROWN_MATH, changes));
const emberWith = (...changes) => ember(changed(EMBER_MATH, changes));

/** Ten symbols that pay, on random strips. Its reels are shorter and longer than its windows. */
function crowded(rows) {
  const random = new SeededRandom(7);
  const ids = [...'ABCDEFGHIJ'];
  const symbols = Object.fromEntries(
    ids.map((id, at) => [id, { pays: { [5 + (at % 3)]: at + 1, 9: 30 - at } }]),
  );
  const strips = [8, 40, 23, 61].map((length) => Array.from({ length }, () => ids[random.below(10)]));
  const board = { reels: 4, rows };
  return gameOf({ board, cap: 400, pay: 'anywhere', symbols, features: { tumble: true } }, strips);
}

test.each([
  ['tumbles and a running multiplier', true, () => crownWith()],
  ['a low cap', true, () => crownWith(['cap: 10000', 'cap: 120'])],
  ['no tumbles', true, () => crownWith(['  tumble: true\n', ''])],
  [
    'multipliers that do not run',
    true,
    () => crownWith(['runningMultiplier: true', 'runningMultiplier: false']),
  ],
  [
    'scatter pays, and free spins that triple and change pays',
    true,
    () =>
      crownWith(
        ['scatter: true', 'scatter: true, scatterPays: { 2: 1, 3: 5 }'],
        ['spins: 10', 'spins: 10\n    multiplier: 3\n    symbols: { L4: { pays: { 7: 1 } } }'],
      ),
  ],
  ['every field of a word in use', true, () => crowded([7, 7, 7, 7])],
  ['reels of different heights', true, () => crowded([7, 2, 7, 5])],
  ['a board too large for words', false, () => crowded([8, 8, 8, 8])],
  ['a ladder', false, () => crownWith(['tumble: true', 'tumble: { ladder: [1, 2] }'])],
  ['hold and win', false, () => emberWith()],
  ['hold and win under a low cap', false, () => emberWith(['cap: 5000', 'cap: 60'])],
  [
    'a board that fills',
    false,
    () => emberWith(['chance: 0.07', 'chance: 0.3'], ['combine: add', 'combine: replace']),
  ],
  [
    'coins that turn as they land, and act on every respin',
    false,
    () =>
      emberWith(
        ['when: end\n      shared: true', 'when: landing\n      shared: false'],
        ['payer, when: landing', 'payer, when: respin'],
        [
          'collector, when: end, value: 5, targets: all',
          'collector, when: respin, value: 5, targets: all, pick: 2',
        ],
        ['{ 1: 50, 2: 30,', '{ mystery: 50, 2: 30,'],
        ['combine: add', 'combine: multiply'],
      ),
  ],
  ['three features', false, threeFeatures],
])('quick rounds pay what real ones do, with %s', (_, isCounted, make) => {
  const { math } = make();
  for (const { mode, feature } of modesOf(math)) {
    const quick = splitRound(math, mode, new SeededRandom(1));
    const real = newRoundState(math, new SeededRandom(1));
    const payouts = (play) => Array.from({ length: feature ? 300 : 1500 }, play);
    const paid = payouts(() => playRound(real, mode).payout);
    expect(quick.isCounted).toBe(isCounted);
    expect(new Set(paid).size).toBeGreaterThan(10);
    expect(
      payouts(() => {
        if (quick.open()) quick.finish();
        return quick.tally.payout;
      }),
    ).toEqual(paid);
  }
});

test('a counted round that never ends is refused as a real one is', () => {
  const { math } = crowded([3, 3, 3, 3]);
  const endless = { ...math, cap: 1_000_000, reels: { base: math.reels.base.map(() => ['J', 'J', 'J']) } };
  endless.symbols = { J: { pays: { 5: 0.01 } } };
  const real = refusal(() => playRound(newRoundState(endless, new SeededRandom(1)), 'base'));
  expect(refusal(() => splitRound(endless, 'base', new SeededRandom(1)).open())).toBe(real);
});
