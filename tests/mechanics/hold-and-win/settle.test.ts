import { describe, expect, test } from 'vitest';
import {
  addCellMultiplier,
  beginRespins,
  type Combine,
  cellFactorAt,
  coinCells,
  collector,
  mystery,
  noCellMultipliers,
  settleRespins,
  valueOf as worthOf,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { board, CENTRE, CORNER, LADDER, noDraw, THREE } from './boards.ts';

const holding = (rows: string) => beginRespins(board(rows), THREE);
const tripled = (at = CORNER) => ({ cellMultipliers: addCellMultiplier(noCellMultipliers(), at, 3) });

/** The cell's factor after each hit. */
function factors(...hits: [hit: number, combine?: Combine][]): number[] {
  let cells = noCellMultipliers();
  return hits.map(([hit, combine]) => {
    cells = addCellMultiplier(cells, CENTRE, hit, combine);
    return cellFactorAt(cells, CENTRE);
  });
}

describe('factors on a cell', () => {
  test('add, multiply or replace: ×2, ×5, ×15, ×3', () => {
    expect(factors([2], [3], [3, 'multiply'], [3, 'replace'])).toEqual([2, 5, 15, 3]);
  });

  test('keep the largest single hit under replace', () => {
    expect(factors([5, 'replace'], [2, 'replace'], [7, 'replace'])).toEqual([5, 5, 7]);
  });

  test('leave other cells at 1', () => {
    expect(cellFactorAt(tripled().cellMultipliers, CENTRE)).toBe(1);
  });

  test('make 22 of nine 2× coins, and 54 once a collector has gathered them there', () => {
    const state = holding('2 2 2 / 2 2 2 / 2 2 2');
    const gathered = { ...state, grid: collector(coinCells(), LADDER)(state.grid, CENTRE, noDraw) };
    expect([state, gathered].map((each) => settleRespins(each, THREE, LADDER, tripled(CENTRE)))).toEqual([
      22, 54,
    ]);
  });

  test.each([
    ['a tier', 'MINOR 1 .', 61],
    ['an empty cell', '. 1 .', 1],
    ['a collected coin', 'x 1 .', 1],
  ])('apply once, at settle, to %s', (_name, rows, win) => {
    expect(settleRespins(holding(rows), THREE, LADDER, tripled())).toBe(win);
  });
});

describe('the full-board award', () => {
  const config = { respins: 3, fullBoardAward: 'GRAND' };

  test('is added, and no factor scales it', () => {
    expect(settleRespins(holding('2 1'), config, LADDER, tripled())).toBe(407);
  });

  test('counts collected coins as filling their cells, and needs every cell', () => {
    expect(['3 x', '3 .'].map((rows) => settleRespins(holding(rows), config, LADDER))).toEqual([403, 3]);
  });

  test('may be an amount', () => {
    expect(settleRespins(holding('2 1'), { respins: 3, fullBoardAward: 50 })).toBe(53);
  });

  test('and every tier coin follow the one table', () => {
    expect(settleRespins(holding('GRAND MINI'), config, { ...LADDER, GRAND: 1000 })).toBe(2008);
  });
});

test('the cap limits the whole award', () => {
  const config = { respins: 3, fullBoardAward: 'GRAND', maxWinMultiplier: 410 };
  expect(['1 1', 'MINOR 1'].map((rows) => settleRespins(holding(rows), config, LADDER))).toEqual([402, 410]);
});

test('a face-down coin has no value, and cannot be settled', () => {
  expect(() => worthOf(mystery())).toThrow(/^valueOf: this coin is still face down/);
  expect(() => settleRespins(holding('1 ?'), THREE, LADDER)).toThrow(/still face down/);
});

test('a tier cannot be settled without the table', () => {
  expect(() => settleRespins(holding('MINI .'), THREE)).toThrow(/without the jackpot table/);
});
