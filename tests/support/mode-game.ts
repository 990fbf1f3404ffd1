import { loadGame } from '../../src/engine/index.ts';
import { filesOf, toCsv, words } from './games.ts';

const three = (strip) => [words(strip), words(strip), words(strip)];

/** One row of three, so that every figure can be worked out by hand. */
export const MODE_STRIPS = {
  base: three('A B B S'),
  ante: three('A B S'),
  free: three('A B'),
  rich: three('A A A B'),
};

export const MODE_MATH = {
  board: { reels: 3, rows: 1 },
  cap: 1000,
  pay: 'lines',
  lines: [[0, 0, 0]],
  symbols: { A: { pays: { 3: 10 } }, B: { pays: { 3: 2 } }, S: { scatter: true } },
  features: { freeSpins: { symbol: 'S', count: 3, spins: 4 } },
  buy: { feature: 'freeSpins', cost: 6 },
  modes: {
    super: { cost: 17.5, feature: 'freeSpins', reels: 'rich' },
    long: { cost: 12, feature: 'freeSpins', spins: 8 },
    ante: { cost: 1.25, reels: 'ante' },
  },
};

export function modeFiles(changes = {}, strips = MODE_STRIPS) {
  const others = Object.entries(strips).map(([set, each]) => [`reels/${set}.csv`, toCsv(each)]);
  return { ...filesOf({ ...MODE_MATH, ...changes }, strips.base), ...Object.fromEntries(others) };
}

export function modeGame(changes = {}, strips = MODE_STRIPS, more = {}) {
  return loadGame('made-up', { ...modeFiles(changes, strips), ...more });
}
