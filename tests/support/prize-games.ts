import { fiveLines } from './feature-games.ts';
import { gameOf, words } from './games.ts';
import { WAYS, wildGame } from './wild-games.ts';

// Small games with a prize. Their features come every few spins.

const PRIZES = [
  { amount: 5, weight: 6 },
  { amount: 20.5, weight: 3 },
  { amount: 100, jackpot: 'GRAND', weight: 1 },
];

export const wheelGame = (prize = {}, more = {}) =>
  fiveLines(
    {},
    { prize: { symbol: 'S', count: 3, prizes: PRIZES, ...prize } },
    { buy: { feature: 'prize', cost: 20 }, ...more },
  );

/** Only the pick starts free spins, and its scatter adds more. */
export const pickGame = (more = {}) =>
  fiveLines(
    {},
    {
      prize: {
        symbol: 'S',
        count: 3,
        show: 'pick',
        prizes: [
          { feature: 'freeSpins', spins: 6, weight: 2 },
          { feature: 'freeSpins', weight: 1 },
          { amount: 3, weight: 1 },
        ],
      },
      freeSpins: { symbol: 'S', spins: 4, retrigger: { count: 3, spins: 2 } },
    },
    more,
  );

export const variableGame = () =>
  wildGame({
    ...WAYS,
    board: { reels: 5, rows: { 2: 1, 4: 1 } },
    features: { prize: { symbol: 'S', count: 4, show: 'pick', prizes: PRIZES } },
    buy: { feature: 'prize', cost: 20 },
  });

export const THREE_FEATURES = {
  holdAndWin: {
    symbol: 'C',
    count: 3,
    respins: 2,
    landing: { chance: 0.1 },
    coins: { base: { 1: 4, 10: 2, MINI: 1 } },
    jackpots: { MINI: 20 },
  },
  prize: {
    symbol: 'P',
    count: 2,
    prizes: [
      { amount: 2, weight: 1 },
      { amount: 20, jackpot: 'MINI', weight: 1 },
      { amount: 100, jackpot: 'GRAND', weight: 1 },
      { feature: 'holdAndWin', weight: 1 },
      { feature: 'freeSpins', spins: 2, weight: 1 },
    ],
  },
  freeSpins: { symbol: 'S', count: 2, spins: 4 },
};

/** Hold and win, a wheel and free spins, on three reels. Stop 0 of every reel triggers all three. */
export const threeFeatures = (features = {}, more = {}) =>
  gameOf(
    {
      board: { reels: 3, rows: 3 },
      cap: 5000,
      pay: 'lines',
      lines: [[1, 1, 1]],
      symbols: { A: { pays: { 3: 2 } }, S: { scatter: true }, P: { scatter: true }, C: {} },
      features: { ...THREE_FEATURES, ...features },
      ...more,
    },
    Array(3).fill(words('C P S A A C')),
  );
