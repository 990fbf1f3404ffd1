import { expect, test } from 'vitest';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';

const symbols = {
  A: { pays: { 2: 1, 4: 8 } },
  W: { wild: true, pays: { 3: 20, 4: 50 } },
  S: { scatter: true, scatterPays: { 2: 2 } },
  X: {},
};
const deal = (settings, base, free) =>
  dealRows(
    {
      lines: [[0, 0, 0, 0]],
      symbols,
      features: { freeSpins: { symbol: 'S', spins: { 2: 1 }, ...settings } },
    },
    [base],
    { free: [free] },
  );
const freeWins = (settings, free) => winsOf(deal(settings, 'S S X X', free)).slice(1);

test.each([
  ['S X X X', []],
  ['S S X X', [3]],
  ['S S S X', [3]],
  ['S S S S', [5]],
])('each entry of a table of spins holds up to the next: %s', (row, spins) => {
  expect(
    eventsOfType(deal({ spins: { 2: 3, 4: 5 } }, row, 'X X X X'), 'freeSpinsStart').map((each) => each.spins),
  ).toEqual(spins);
});

test('the multiplier works on lines and scatters, and only in free spins', () => {
  expect(winsOf(deal({ multiplier: 3 }, 'A A S S', 'A A S S'))).toEqual([
    'A on 12 pays 1',
    'S on 34 pays 2',
    'A on 12 pays 3',
    'S on 34 pays 6',
  ]);
});

test('a line is read first, and escapes the multiplier from its count up', () => {
  const settings = { multiplier: 3, unmultiplied: { W: 3 } };
  expect(freeWins(settings, 'W W W A')).toEqual(['W on 123 pays 20']);
  expect(freeWins({ ...settings, unmultiplied: { W: 4 } }, 'W W W A')).toEqual(['W on 123 pays 60']);
});

test("fields replace a symbol's own during free spins, and an empty table takes one away", () => {
  expect(freeWins({ symbols: { S: { wild: true, scatterPays: {} } } }, 'A S S A')).toEqual([
    'A on 1234 pays 8',
  ]);
  expect(winsOf(deal({ symbols: { S: { wild: true } } }, 'A S S A', 'X X X X'))).toEqual(['S on 23 pays 2']);
});

test.each([
  [{ spins: 10 }, /freeSpins\.count: missing/],
  [{ count: 3 }, /freeSpins\.count: is not needed/],
  [{ spins: { 3: 'ten' } }, /freeSpins\.spins\.3: expected a number/],
  [{ spins: 'ten' }, /freeSpins\.spins: expected a number or a table/],
  [{ unmultiplied: { W: 4 } }, /needs a "multiplier"/],
  [{ symbols: { Q: { wild: true } } }, /freeSpins\.symbols\.Q: unknown symbol/],
  [{ symbols: { A: { expands: true } } }, /features\.freeSpins\.symbols\.A\.expands: needs "wild: true"/],
  [{ symbols: { A: { wilt: true } } }, /freeSpins\.symbols\.A\.wilt: unknown field/],
])('%j is refused with its cause', (settings, message) => {
  expect(() => deal(settings, 'S S X X', 'X X X X')).toThrow(message);
});
