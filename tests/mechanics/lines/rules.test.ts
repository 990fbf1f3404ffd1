import { expect, test } from 'vitest';
import { dealRows, winsOf } from '../../support/boards.ts';

const symbols = {
  A: { pays: { 2: 1, 3: 4, 5: 20 } },
  B: { pays: { 2: 2, 3: 6 } },
  W: { wild: true, pays: { 3: 30 } },
  X: {},
};
const wins = (direction, row) => winsOf(dealRows({ direction, lines: [[0, 0, 0, 0, 0]], symbols }, [row]));

test.each([
  ['A A X B B', ['A on 12 pays 1', 'B on 54 pays 2']],
  ['A A W B B', ['A on 123 pays 4', 'B on 543 pays 6']],
  ['A A A A A', ['A on 12345 pays 20']],
  ['A A W W W', ['W on 543 pays 30']],
  ['W W W A A', ['W on 123 pays 30']],
  ['X A A A X', []],
])('both ways, %s pays each end, or the better one where one symbol fills the line', (row, expected) => {
  expect(wins('both', row)).toEqual(expected);
});

test.each([
  ['X A A A X', ['A on 234 pays 4']],
  ['A A X B B', ['B on 45 pays 2']],
  ['A A W B B', ['B on 345 pays 6']],
  ['A A X A A', ['A on 12 pays 1']],
  ['A W W W X', ['W on 234 pays 30']],
])('adjacent, %s pays its best run only', (row, expected) => {
  expect(wins('adjacent', row)).toEqual(expected);
});

test('lines past the thirtieth pay too, in their order', () => {
  const lines = Array.from({ length: 64 }, (_, line) => [0, 1, 2, 3, 4, 5].map((reel) => (line >> reel) & 1));
  const [{ wins: found }] = dealRows({ lines, symbols }, ['A X X X X X', 'X A X X X X']).events.filter(
    ({ wins }) => wins,
  );
  expect(found.map(({ line }) => line)).toEqual([...lines.keys()].filter((line) => line % 4 === 2));
});
