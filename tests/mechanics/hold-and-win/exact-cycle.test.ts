import { expect, test } from 'vitest';
import {
  beginRespins,
  coin,
  coinSet,
  countSet,
  exactCycle,
  type Land,
  type LandingModel,
  landCoins,
  landCount,
  mixedCoinSet,
  runRespins,
  settleRespins,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { board, LADDER, seeded, statistics } from './boards.ts';

const CONFIG = { respins: 3, fullBoardAward: 'GRAND' };
const SIX = board('1 . 2 . 1 / . 5 . . . / 1 . . MINI .');
const COINS = mixedCoinSet(
  [
    { item: coin(1), weight: 6 },
    { item: coin(5), weight: 3 },
  ],
  { MINOR: 1 },
);

test('one empty cell has the figures of three trials', () => {
  const fullBoard = 1 - 0.8 ** 3;
  expect(exactCycle(board('3 .'), CONFIG, { chance: 0.2 }, coinSet({ 2: 1 }), LADDER)).toEqual({
    fullBoard: expect.closeTo(fullBoard, 12),
    spins: expect.closeTo(1 + 0.8 + 0.64, 12),
    award: expect.closeTo(3 + 402 * fullBoard, 10),
  });
});

test('coins that come one at a time must each beat the counter', () => {
  const { fullBoard } = exactCycle(SIX, CONFIG, { count: countSet({ 0: 1, 1: 1 }) }, COINS, LADDER);
  expect(fullBoard).toBeCloseTo((7 / 8) ** 9, 12);
});

test('a count that is never 0 always fills the board', () => {
  expect(exactCycle(SIX, CONFIG, { count: 2 }, COINS, LADDER)).toEqual({
    fullBoard: 1,
    spins: 5,
    award: expect.closeTo(18 + 9 * 4.1 + 400, 10),
  });
});

test('a board that starts full has no respins', () => {
  expect(exactCycle(board('1 2'), CONFIG, { chance: 0.5 }, COINS, LADDER)).toEqual({
    fullBoard: 1,
    spins: 0,
    award: 403,
  });
});

test.each<[string, LandingModel]>([
  ['a trial for each cell', { chance: 0.14 }],
  ['a drawn count', { count: countSet({ 0: 14, 1: 3, 2: 2, 3: 1 }) }],
])('simulation agrees with the chain, for %s', (_name, model) => {
  const land: Land = (grid, next) =>
    'chance' in model
      ? landCoins(grid, model.chance, COINS, next)
      : landCount(grid, model.count, COINS, next);
  const next = seeded(11);
  const cycles = Array.from({ length: 100_000 }, () => {
    const end = runRespins(beginRespins(SIX, CONFIG), CONFIG, land, next);
    return { award: settleRespins(end, CONFIG, LADDER), spins: end.spins, fullBoard: Number(end.full) };
  });
  const exact = exactCycle(SIX, CONFIG, model, COINS, LADDER);
  for (const figure of ['award', 'spins', 'fullBoard'] as const) {
    const { mean, error } = statistics(cycles.map((cycle) => cycle[figure]));
    expect(Math.abs(mean - exact[figure]), figure).toBeLessThan(3.5 * error);
    expect(error / mean, figure).toBeLessThan(0.02);
  }
});
