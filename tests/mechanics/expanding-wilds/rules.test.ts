import { expect, test } from 'vitest';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';

const math = {
  lines: [
    [0, 0, 0],
    [1, 1, 1],
  ],
  symbols: {
    A: { pays: { 3: 5 } },
    W: { wild: true, expands: true },
    S: { scatter: true, scatterPays: { 2: 7 }, jackpot: false },
    X: {},
  },
};

test('the wild covers its reel before wins are read, and scatters count as they landed', () => {
  const round = dealRows(math, ['A S A', 'S W X']);
  expect(eventsOfType(round, 'wildsExpand')).toMatchObject([
    { wilds: [{ col: 1, row: 1, cell: { symbol: 'W' } }] },
  ]);
  expect(winsOf(round)).toEqual(['A on 123 pays 5', 'S on 12 pays 7']);
});

test('it is refused beside tumbles, with its own key named', () => {
  expect(() => dealRows({ ...math, features: { tumble: true } }, ['A S A', 'S W X'])).toThrow(
    /symbols\.W\.expands: cannot share a game with tumble/,
  );
});
