import { expect, test } from 'vitest';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';

const math = {
  lines: [
    [0, 0, 0, 0],
    [1, 1, 1, 1],
  ],
  symbols: { A: { pays: { 2: 1, 3: 10 } }, B: { pays: { 3: 4 } }, S: { wild: true, scatter: true }, X: {} },
  features: { freeSpins: { symbol: 'S', spins: { 2: 1 }, special: { A: 1, B: 1 } } },
};
const deal = (free, draw) => dealRows(math, ['S X X X', 'X X X S'], { free, draws: [draw] });

test('after the ordinary wins it covers its reels, adjacent or not, and pays on every line', () => {
  const round = deal(['A A X X', 'X A X A'], 0);
  expect(eventsOfType(round, 'specialChosen')).toEqual([{ type: 'specialChosen', symbol: 'A' }]);
  expect(eventsOfType(round, 'specialSpreads')).toMatchObject([{ symbol: 'A', reels: [0, 1, 3] }]);
  expect(winsOf(round)).toEqual(['A on 12 pays 1', 'A on 124 pays 10', 'A on 124 pays 10']);
});

test('it does not spread without a pay for its reels, and wilds do not count', () => {
  const round = deal(['X B X B', 'X X S X'], 10_000);
  expect(eventsOfType(round, 'specialChosen')[0].symbol).toBe('B');
  expect(eventsOfType(round, 'specialSpreads')).toEqual([]);
  expect(round.payout).toBe(0);
});
