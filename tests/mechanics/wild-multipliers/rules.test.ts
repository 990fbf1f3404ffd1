import { expect, test } from 'vitest';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';

const symbols = {
  A: { pays: { 3: 5, 4: 10 } },
  D: { wild: true, multiplier: 2, pays: { 2: 10, 4: 100 } },
  T: { wild: true, multiplier: 3 },
  R: { wild: true, multiplier: { 2: 1, 10: 1 } },
  P: { wild: true },
  X: {},
};
const deal = (row, more = {}, draws = []) =>
  dealRows({ lines: [[0, 0, 0, 0]], symbols, ...more }, [row], { draws });

test.each([
  [undefined, 30],
  ['largest', 30],
  ['sum', 50],
  ['product', 60],
])('with wildMultipliers: %s, ×2, ×3 and a plain wild on a pay of 10 give %d', (wildMultipliers, bets) => {
  expect(winsOf(deal('A D T P', { wildMultipliers }))).toEqual([`A on 1234 pays ${bets}`]);
});

test('a wild outside the run multiplies nothing', () => {
  expect(winsOf(deal('A A A X'))).toEqual(['A on 123 pays 5']);
  expect(winsOf(deal('A A X D'))).toEqual([]);
});

test("the wild's own pay is never multiplied, and wins a tie", () => {
  expect(winsOf(deal('D D D D'))).toEqual(['D on 1234 pays 100']);
  expect(winsOf(deal('D D A X'))).toEqual(['D on 12 pays 10']);
  expect(winsOf(deal('D D A A'))).toEqual(['A on 1234 pays 20']);
});

test('a drawn multiplier is on the board, and the win says what it did', () => {
  const round = deal('A R A X', {}, [10_000]);
  expect(round.events[0].cells[1]).toEqual([{ symbol: 'R', multiplier: 10 }]);
  expect(eventsOfType(round, 'wins')[0].wins).toMatchObject([
    { amount: 5000, base: 500, factors: [{ by: 'wildMultipliers', factor: 10 }] },
  ]);
});
