import { describe, expect, test } from 'vitest';
import {
  cashCells,
  coin,
  coinCells,
  coinSet,
  collector,
  type Effect,
  effect,
  multiplier,
  mysteryCells,
  payer,
  randomN,
  type Selector,
  spawner,
  tierCells,
  upgrader,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { board, CORNER, LADDER, noDraw, picture, seeded } from './boards.ts';

const acted = (act: Effect, rows: string, next = noDraw) => picture(act(board(rows), CORNER, next));

/** Every board that an effect is seen to make. */
function outcomes(act: Effect, rows: string): Set<string> {
  const next = seeded(1);
  return new Set(Array.from({ length: 200 }, () => acted(act, rows, next)));
}

describe('a collector', () => {
  const collect = collector(coinCells(), LADDER);

  test("keeps its own value, adds its targets', and leaves them in their cells", () => {
    expect(acted(collect, '5 2 . MINI')).toBe('15 x . x');
  });

  test('finds nothing the second time', () => {
    expect(acted(collect, '15 x . x')).toBe('15 x . x');
  });

  test('does not act once it has been collected itself', () => {
    expect(acted(collect, 'x 4')).toBe('x 4');
  });

  test('needs the table for a tier, and only for a tier', () => {
    expect(() => acted(collector(coinCells()), '1 GRAND')).toThrow(/GRAND.*without the jackpot table/);
    expect(() => acted(collect, '1 MEGA')).toThrow(/no tier "MEGA"/);
    expect(acted(collector(cashCells()), '1 GRAND 2')).toBe('3 GRAND x');
  });
});

test('a payer adds to every other cash coin, and leaves tiers alone', () => {
  expect(acted(payer(5, coinCells()), '1 2 MINI x .')).toBe('1 7 MINI x .');
});

test('a multiplier scales every other cash coin, and leaves tiers alone', () => {
  expect(acted(multiplier(3, coinCells()), '1 2 GRAND x .')).toBe('1 6 GRAND x .');
});

test('a random pick is made among the others, so that none is wasted on the source or an emptied coin', () => {
  expect(outcomes(multiplier(3, randomN(2, cashCells())), '1 1 1 x MINI 1')).toEqual(
    new Set(['1 3 3 x MINI 1', '1 3 1 x MINI 3', '1 1 3 x MINI 3']),
  );
});

describe('an upgrader', () => {
  test('moves each tier one rung, and GRAND stays', () => {
    expect(acted(upgrader(coinCells()), '1 MINI MINOR MAJOR GRAND 2')).toBe('1 MINOR MAJOR GRAND GRAND 2');
  });

  test('can be aimed at one tier, and passes over its own cell', () => {
    expect(acted(upgrader(tierCells(['MINI'])), 'MINI MINI MINOR')).toBe('MINI MINOR MINOR');
  });

  test('takes a ladder of other names, and refuses a tier that is not on it', () => {
    expect(acted(upgrader(tierCells(), ['TIN', 'GOLD']), '1 TIN')).toBe('1 GOLD');
    expect(() => acted(upgrader(tierCells()), '1 TIN')).toThrow(/TIN is not on the ladder/);
  });
});

test('a spawner fills random empty cells, or as many as there are', () => {
  const spawn = spawner(2, coinSet({ 7: 1 }));
  expect(outcomes(spawn, '1 . x . .')).toEqual(new Set(['1 7 x 7 .', '1 7 x . 7', '1 . x 7 7']));
  expect(outcomes(spawn, '1 . ?')).toEqual(new Set(['1 7 ?']));
});

test.each([
  ['collector', collector(coinCells(), LADDER)],
  ['payer', payer(1, coinCells())],
  ['multiplier', multiplier(2, mysteryCells())],
  ['upgrader', upgrader(coinCells())],
])('a face-down target makes the %s throw', (_name, act) => {
  expect(() => acted(act, '1 2 ?')).toThrow(/still face down.*revealMystery/);
});

test('an effect aimed at cash passes a face-down coin by', () => {
  expect(acted(payer(1, cashCells()), '1 2 ?')).toBe('1 3 ?');
});

test("a game's own selector cannot make an effect hit its source, an emptied coin, or one cell twice", () => {
  const careless: Selector = () => [0, 1, 1, 2].map((col) => ({ col, row: 0 }));
  expect(acted(collector(careless), '1 2 x')).toBe('3 x x');
});

test('a new kind of coin is a selector and an operation', () => {
  const levelUp = effect(cashCells(), { target: () => coin(10) });
  expect(acted(levelUp, '1 2 MINI 3')).toBe('1 10 MINI 10');
});

test('a source off the board is refused', () => {
  expect(() => payer(1, coinCells())(board('1 2'), { col: 2, row: 0 }, noDraw)).toThrow(/no cell at col 2/);
});
