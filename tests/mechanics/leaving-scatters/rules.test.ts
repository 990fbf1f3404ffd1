import { expect, test } from 'vitest';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';

function deal(scatters) {
  const math = {
    lines: [[0, 0]],
    symbols: { A: { pays: { 2: 1 } }, S: { scatter: true, scatterPays: { 2: 7 } }, X: {} },
    features: { tumble: { scatters }, freeSpins: { symbol: 'S', count: 2, spins: 3 } },
  };
  return dealRows(math, ['S S', 'S X', 'S S', 'A A'], { rows: 1, free: ['X X'] });
}

test('scatters that win leave like a win, on every board, and their awards add up', () => {
  const round = deal('leave');
  expect(winsOf(round)).toEqual(['S on 12 pays 7', 'A on 12 pays 1', 'S on 12 pays 7']);
  expect(eventsOfType(round, 'spinsWon').map(({ spins }) => spins)).toEqual([3, 6]);
  expect(eventsOfType(round, 'freeSpinsStart')[0].spins).toBe(6);
});

test('scatters that stay are read once', () => {
  const round = deal('stay');
  expect(winsOf(round)).toEqual(['S on 12 pays 7']);
  expect(eventsOfType(round, 'freeSpinsStart')[0].spins).toBe(3);
});
