import { expect, test } from 'vitest';
import { dealRows, eventsOfType } from '../../support/boards.ts';

const symbols = { A: { pays: { 2: 1, 3: 10 } }, W: { wild: true }, M: { wild: true, multiplier: 3 }, X: {} };
const wins = (...rows) =>
  eventsOfType(dealRows({ pay: 'ways', symbols }, rows), 'wins').flatMap((event) => event.wins);

test.each([
  ['each matching cell multiplies the ways', ['A A A', 'A X W'], 4, 40],
  ['only the longest run pays', ['A A X', 'A A X'], 4, 4],
  ['a wild with a multiplier counts as that many cells', ['A M A', 'X A X'], 4, 40],
  ['a way of wilds alone does not count', ['A W W', 'W X X'], 1, 10],
])('%s', (_, rows, ways, bets) => {
  expect(wins(...rows)).toMatchObject([{ type: 'ways', symbol: 'A', ways, amount: 100 * bets }]);
});

test('a run must start on the first reel, and hold the symbol', () => {
  expect(wins('X A A', 'X A A')).toEqual([]);
  expect(wins('W W X', 'X X X')).toEqual([]);
});

test('a wild with pays is refused', () => {
  expect(() => dealRows({ pay: 'ways', symbols: { W: { wild: true, pays: { 2: 1 } } } }, ['W W'])).toThrow(
    /symbols\.W\.pays: .*no pays of its own/,
  );
});
