import { describe, expect, test } from 'vitest';
import {
  addCellMultiplier,
  awardRespins,
  beginRespins,
  cellFactorAt,
  coinCount,
  coinSet,
  expandBoard,
  type Land,
  landCoins,
  noCellMultipliers,
  type RespinState,
  rect,
  runRespins,
  settleRespins,
  shiftCellMultipliers,
  spawner,
  stepRespins,
  triggers,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { board, CORNER, LADDER, landing, landNothing, noDraw, picture, seeded, THREE } from './boards.ts';

const begin = (rows: string) => beginRespins(board(rows), THREE);

/** The counter after each respin. */
function counters(start: RespinState, land: Land): number[] {
  const seen: number[] = [];
  runRespins(start, THREE, land, noDraw, { onSpin: ({ respinsLeft }) => void seen.push(respinsLeft) });
  return seen;
}

test('coins of any kind trigger, at the count or above it', () => {
  const six = board('1 2 MINI / ? ? 5 / . . .');
  expect([5, 6, 7].map((count) => triggers(six, count))).toEqual([true, true, false]);
});

test('a trigger, the loop and a settle make a whole feature', () => {
  const config = { respins: 3, fullBoardAward: 'GRAND' };
  const twos = coinSet({ 2: 1 });
  const start = beginRespins(board('1 1 1 / 1 1 1 / . . .'), config);
  const next = seeded(1);
  const wins = Array.from({ length: 500 }, () => {
    const end = runRespins(start, config, (grid, draw) => landCoins(grid, 0.14, twos, draw), next);
    return settleRespins(end, config, LADDER);
  });
  expect(new Set(wins)).toEqual(new Set([6, 8, 10, 412]));
});

describe('the counter', () => {
  test('runs down when nothing lands', () => {
    expect(counters(begin('1 . .'), landNothing)).toEqual([2, 1, 0]);
  });

  test('is reset by a landing, on the last respin too', () => {
    expect(counters(begin('1 . .'), landing('.', '.', '. ?'))).toEqual([2, 1, 3, 2, 1, 0]);
  });

  test('is not reset by a landing on a locked cell, which is discarded', () => {
    const state = stepRespins(begin('1 . .'), THREE, landing('9'), noDraw);
    expect([picture(state.grid), state.respinsLeft]).toEqual(['1 . .', 2]);
  });

  test('is reset to the configured number from a higher one', () => {
    expect(counters(awardRespins(begin('1 . .'), 4), landing('.', '. 2'))).toEqual([6, 3, 2, 1, 0]);
  });

  test('goes from 1 to 2 with an extra spin, where a landing makes it 3', () => {
    const late = { ...begin('1 . .'), respinsLeft: 1 };
    expect(awardRespins(late, 1)).toEqual({ ...late, respinsLeft: 2 });
    expect(stepRespins(late, THREE, landing('. 2'), noDraw).respinsLeft).toBe(3);
  });

  test('is kept alive by an extra spin on the last respin', () => {
    const end = runRespins(begin('1 .'), THREE, landNothing, noDraw, {
      onSpin: (state) => (state.spins === 3 ? awardRespins(state, 1) : state),
    });
    expect(end.spins).toBe(4);
  });

  test("is reset by a spawner's coins", () => {
    const spawn = spawner(1, coinSet({ 2: 1 }));
    const end = runRespins(begin('1 . . .'), THREE, landNothing, noDraw, {
      onSpin: (state) => (state.spins === 3 ? { ...state, grid: spawn(state.grid, CORNER, () => 0) } : state),
    });
    expect([picture(end.grid), end.spins]).toEqual(['1 2 . .', 6]);
  });
});

describe('the end', () => {
  test('comes at once with a full board', () => {
    expect(runRespins(begin('1 .'), THREE, landing('. 2'), noDraw)).toMatchObject({ spins: 1, full: true });
    expect(runRespins(begin('1 2'), THREE, landNothing, noDraw)).toMatchObject({ spins: 0, full: true });
  });

  test('comes early when `until` says so', () => {
    const until = ({ spins }: RespinState) => spins === 2;
    expect(runRespins(begin('1 .'), THREE, landNothing, noDraw, { until }).respinsLeft).toBe(1);
  });

  test('is an error if a hook adds a respin every time', () => {
    const onSpin = (state: RespinState) => awardRespins(state, 1);
    expect(() => runRespins(begin('1 .'), THREE, landNothing, noDraw, { onSpin })).toThrow(/has not ended/);
  });
});

describe('a growing board', () => {
  test.each([
    [undefined, '1 2 . / . . . / . . .'],
    ['bottom', '1 2 . / . . . / . . .'],
    ['top', '. . . / . . . / 1 2 .'],
  ] as const)('opens empty cells, with the anchor %s', (anchor, expected) => {
    const grown = expandBoard(begin('1 2'), rect(3, 3), { anchor });
    expect([picture(grown.grid), grown.full, grown.respinsLeft]).toEqual([expected, false, 3]);
  });

  test('is judged full only after it has grown, and its new cells take coins', () => {
    const end = runRespins(begin('1 .'), THREE, landing('. 2', '. . / 3 .'), noDraw, {
      onSpin: (state) => (coinCount(state.grid) === 2 ? expandBoard(state, rect(2, 2)) : undefined),
    });
    expect([picture(end.grid), end.full, end.spins]).toEqual(['1 2 / 3 .', false, 5]);
  });

  test('does not reset the counter, however often the same size is asked for', () => {
    const onSpin = (state: RespinState) => expandBoard(state, rect(2, 2), { anchor: 'top' });
    const end = runRespins(begin('1 .'), THREE, landNothing, noDraw, { onSpin });
    expect([picture(end.grid), end.spins]).toEqual(['. . / 1 .', 3]);
  });

  test('moves cell factors with the coins', () => {
    const cellMultipliers = addCellMultiplier(noCellMultipliers(), CORNER, 4);
    const grown = expandBoard({ ...begin('5 1'), cellMultipliers }, rect(2, 3), { anchor: 'top' });
    expect([0, 1, 2].map((row) => cellFactorAt(grown.cellMultipliers, { col: 0, row }))).toEqual([1, 1, 4]);
    expect(settleRespins(grown, THREE)).toBe(21);
    expect(shiftCellMultipliers(cellMultipliers, 2)).toEqual(grown.cellMultipliers);
  });

  test.each([
    [2, 1],
    [1, 2],
    [1, 9],
  ])('refuses to shrink from 2 by 2 to %i by %i', (cols, rows) => {
    expect(() => expandBoard(begin('1 . / . .'), rect(cols, rows))).toThrow(/cannot shrink from 2 by 2/);
  });
});
