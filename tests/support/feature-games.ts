import { gameOf, words } from './games.ts';

// Small games for the options of free spins and tumbles. Their features come every few spins.

/** Five reels, each with the same symbols in another order. The number of stops must be a prime above 5. */
function shuffled(symbols: string): string[][] {
  const strip = words(symbols);
  return [1, 2, 3, 4, 5].map((stride) => strip.map((_, stop) => strip[(stop * stride) % strip.length] ?? ''));
}

const STRIPS = shuffled('A B C S D A W C D B E D E');
const FREE_STRIPS = shuffled('A B C S D A W C D B E D E C E B D E C D B E A');
const LINES = [
  [1, 1, 1, 1, 1],
  [0, 0, 0, 0, 0],
  [2, 2, 2, 2, 2],
  [0, 1, 2, 1, 0],
  [2, 1, 0, 1, 2],
];
const SYMBOLS = {
  W: { wild: true },
  A: { pays: { 2: 1, 3: 5, 4: 20, 5: 50 } },
  B: { pays: { 3: 3, 4: 10, 5: 30 } },
  C: { pays: { 3: 2, 4: 5, 5: 20 } },
  D: { pays: { 3: 1, 4: 3, 5: 10 } },
  E: { pays: { 3: 1, 4: 2, 5: 5 } },
};
const SCATTER_PAYS = { 3: 2, 4: 10, 5: 50 };
const AWARD = { symbol: 'S', count: 3, spins: 5, retrigger: { count: 3, spins: 4 } };

/** A game of five lines whose scatter is S. */
export function fiveLines(scatter, features, more = {}) {
  const symbols = { ...SYMBOLS, S: { scatter: true, ...scatter } };
  const math = {
    board: { reels: 5, rows: 3 },
    cap: 5000,
    pay: 'lines',
    lines: LINES,
    symbols,
    features,
    ...more,
  };
  return gameOf(math, STRIPS, features.freeSpins && FREE_STRIPS);
}

export const book = (freeSpins = {}, more = {}) =>
  fiveLines(
    { wild: true, scatterPays: SCATTER_PAYS },
    { freeSpins: { ...AWARD, special: { A: 1, B: 1, D: 2 }, ...freeSpins } },
    more,
  );

/** Spins by count, with one scatter enough for more, and wins tripled. */
export const tripled = (freeSpins = {}, more = {}) =>
  fiveLines(
    { scatterPays: SCATTER_PAYS },
    {
      freeSpins: {
        symbol: 'S',
        spins: { 2: 1, 3: 5, 4: 10 },
        retrigger: { spins: { 1: 1, 3: 4 } },
        multiplier: 3,
        unmultiplied: { A: 5 },
        ...freeSpins,
      },
    },
    more,
  );

/** In free spins the scatter is wild and has no scatter pay, and A pays otherwise. */
export const changing = (symbols = { S: { wild: true, scatterPays: {} }, A: { pays: { 3: 7 } } }) =>
  fiveLines({ scatterPays: SCATTER_PAYS }, { freeSpins: { ...AWARD, symbols } });

export const avalanche = (tumble = { ladder: [1, 2, 3, 5], scatters: 'leave' }, more = {}) =>
  fiveLines({ scatterPays: SCATTER_PAYS }, { tumble, freeSpins: { ...AWARD, multiplier: 3 } }, more);

export const plainScatter = (features = {}) =>
  fiveLines({ scatterPays: SCATTER_PAYS, jackpot: false }, features);
