import { describe, expect, test } from 'vitest';
import {
  awardRespins,
  beginRespins,
  type Coin,
  coin,
  coinCount,
  coinSet,
  countSet,
  type Grid,
  landCoins,
  landCount,
  mixedCoinSet,
  mystery,
  rect,
  revealMystery,
  type Sampler,
  sampler,
  settleRespins,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { board, noDraw, picture, seeded, statistics, THREE } from './boards.ts';

const SEVENS = coinSet({ 7: 1 });
const TRIALS = 20_000;

/** Each outcome comes at its chance, to within four standard errors, and no other comes at all. */
function expectChances(draw: () => string | number, chances: Record<string, number>): void {
  const seen = Array.from({ length: TRIALS }, () => String(draw()));
  expect(new Set(seen)).toEqual(new Set(Object.keys(chances)));
  for (const [outcome, chance] of Object.entries(chances)) {
    const share = seen.filter((each) => each === outcome).length / TRIALS;
    expect(Math.abs(share - chance), outcome).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / TRIALS));
  }
}

test('rect makes an empty grid, columns first', () => {
  expect(picture(rect(3, 2))).toBe('. . . / . . .');
});

test.each<[string, Sampler<Coin>, Record<string, number>]>([
  ['coinSet', coinSet({ 0.5: 3, 2: 1, 9: 0 }), { 0.5: 0.75, 2: 0.25 }],
  [
    'sampler',
    sampler([
      { item: coin(1), weight: 9 },
      { item: mystery(), weight: 1 },
    ]),
    { 1: 0.9, '?': 0.1 },
  ],
  [
    'mixedCoinSet',
    mixedCoinSet([{ item: coin(5), weight: 8 }], { MINI: 1.6, MAJOR: 0.4 }),
    { 5: 0.8, MINI: 0.16, MAJOR: 0.04 },
  ],
])('coins from %s land at their weights', (_name, coins, chances) => {
  const next = seeded(2);
  expectChances(() => picture(landCoins(rect(1, 1), 1, coins, next)), chances);
});

describe('landings', () => {
  test('landCoins makes one independent trial for each empty cell', () => {
    const next = seeded(3);
    expectChances(() => picture(landCoins(board('. 1 .'), 0.2, SEVENS, next)), {
      '. 1 .': 0.64,
      '7 1 .': 0.16,
      '. 1 7': 0.16,
      '7 1 7': 0.04,
    });
  });

  test('landCount drops a fixed count in any empty cells alike', () => {
    const next = seeded(4);
    expectChances(() => picture(landCount(board('. 1 . .'), 2, SEVENS, next)), {
      '7 1 7 .': 1 / 3,
      '7 1 . 7': 1 / 3,
      '. 1 7 7': 1 / 3,
    });
  });

  test('a drawn count may be 0, and places what fits', () => {
    const next = seeded(5);
    const counts = countSet({ 0: 5, 1: 3, 2: 1, 9: 1 });
    expectChances(() => coinCount(landCount(rect(2, 1), counts, SEVENS, next)), { 0: 0.5, 1: 0.3, 2: 0.2 });
  });
});

describe('a reveal', () => {
  test('turns only the face-down coins, all to one prize unless told otherwise', () => {
    const next = seeded(6);
    const prizes = mixedCoinSet([{ item: coin(2), weight: 1 }], { MINI: 1 });
    const hidden = board('? 1 . ?');
    expectChances(() => picture(revealMystery(hidden, prizes, next)), {
      '2 1 . 2': 0.5,
      'MINI 1 . MINI': 0.5,
    });
    expectChances(() => picture(revealMystery(hidden, prizes, next, { shared: false })), {
      '2 1 . 2': 0.25,
      '2 1 . MINI': 0.25,
      'MINI 1 . 2': 0.25,
      'MINI 1 . MINI': 0.25,
    });
  });

  test('draws nothing if no coin is face down', () => {
    expect(picture(revealMystery(board('1 .'), SEVENS, noDraw))).toBe('1 .');
  });

  test('of four coins has the same mean shared or not, and twice the deviation shared', () => {
    const next = seeded(7);
    // One prize has the mean 2.5 and the variance 17.5 - 2.5² = 11.25.
    const prizes = coinSet({ 1: 5, 10: 1 });
    const hidden = board('? ? / ? ?');
    const worth = (grid: Grid) => settleRespins(beginRespins(grid, THREE), THREE);
    const measure = (shared: boolean) =>
      statistics(
        Array.from({ length: 200_000 }, () => worth(revealMystery(hidden, prizes, next, { shared }))),
      );
    const [together, apart] = [measure(true), measure(false)];
    for (const { mean, error } of [together, apart]) expect(Math.abs(mean - 10)).toBeLessThan(4 * error);
    expect(apart.deviation).toBeCloseTo(Math.sqrt(4 * 11.25), 1);
    expect(together.deviation / apart.deviation).toBeCloseTo(2, 1);
  });
});

test.each<[RegExp, () => unknown]>([
  [/rect: .*not 0 by 3/, () => rect(0, 3)],
  [/coin: .*not -1/, () => coin(-1)],
  [/sampler: .*not -2/, () => coinSet({ 1: -2 })],
  [/sampler: .*weight above 0/, () => coinSet({ 1: 0 })],
  [/countSet: .*not 1.5/, () => countSet({ 1.5: 1 })],
  [/landCoins: .*not 14/, () => landCoins(rect(1, 1), 14, SEVENS, noDraw)],
  [/landCount: .*not -1/, () => landCount(rect(1, 1), -1, SEVENS, noDraw)],
  [/awardRespins: .*not -1/, () => awardRespins(beginRespins(rect(1, 1), THREE), -1)],
  [
    /itself be a face-down/,
    () => revealMystery(board('?'), sampler([{ item: mystery(), weight: 1 }]), noDraw),
  ],
])('a bad argument is refused: %s', (message, act) => {
  expect(act).toThrow(message);
});
