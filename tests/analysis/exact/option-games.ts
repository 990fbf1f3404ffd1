import { SeededRandom } from '../../../src/engine/index.ts';
import { gameOf } from '../../support/games.ts';

// Small random games. Each option changes the same plain game, so that any two can be put together.

export const freeSpins = (math) => {
  math.features.freeSpins ??= { symbol: 'S', count: 2, spins: 2 };
  return math.features.freeSpins;
};
export const inFreeSpins = (math, id, fields) => {
  const free = freeSpins(math);
  free.symbols = { ...free.symbols, [id]: { ...free.symbols?.[id], ...fields } };
};
export const tumble = (math, fields) => {
  math.features.tumble = { ...math.features.tumble, ...fields };
};
const secondWild = (math) => {
  math.symbols.V ??= { wild: true };
  return math.symbols.V;
};
export const withoutLines = (math, pay) => {
  Object.assign(math, { pay, lines: undefined });
  delete math.symbols.W.pays;
};

/** Weights are the smallest there are, so that a draw has few tickets to enumerate. */
export const OPTIONS = {
  'both ways': (math) => Object.assign(math, { direction: 'both' }),
  adjacent: (math) => Object.assign(math, { direction: 'adjacent' }),
  ways: (math) => withoutLines(math, 'ways'),
  credits: (math) => Object.assign(math, { credits: 7 }),
  'a second wild': (math, pays) => Object.assign(secondWild(math), math.lines && { pays: pays() }),
  'a doubling wild': (math) => Object.assign(math.symbols.W, { multiplier: 2 }),
  'drawn multipliers': (math) => Object.assign(math.symbols.W, { multiplier: { 1: 0.0001, 3: 0.0002 } }),
  'summed multipliers': (math) => {
    secondWild(math).multiplier = 3;
    math.wildMultipliers = 'sum';
  },
  'multiplied multipliers': (math) => {
    secondWild(math).multiplier = 2;
    math.wildMultipliers = 'product';
  },
  'an expanding wild': (math) => Object.assign(math.symbols.W, { expands: true }),
  'a wild scatter': (math) => Object.assign(math.symbols.S, { wild: true }),
  'a scatter with pays': (math, pays) => Object.assign(math.symbols.S, { pays: pays() }),
  'scatter pays': (math) => Object.assign(math.symbols.S, { scatterPays: { 2: 1, 4: 6 }, jackpot: false }),
  'spins by count': (math) => Object.assign(freeSpins(math), { count: undefined, spins: { 1: 1, 3: 3 } }),
  retriggers: (math) => Object.assign(freeSpins(math), { retrigger: { spins: { 3: 1, 4: 2 } } }),
  'retriggers like the trigger': (math) =>
    Object.assign(freeSpins(math), { count: 3, spins: 2, retrigger: { count: 3, spins: 2 } }),
  'a free spins multiplier': (math) => Object.assign(freeSpins(math), { multiplier: 3 }),
  'unmultiplied wins': (math) =>
    Object.assign(freeSpins(math), { multiplier: 2, unmultiplied: { W: 2, A: 3 } }),
  'a symbol that turns wild': (math) =>
    inFreeSpins(math, 'B', { wild: true, ...(!math.lines && { pays: {} }) }),
  'a wild that starts to expand': (math) => inFreeSpins(math, 'W', { expands: true }),
  'a wild that starts to multiply': (math) => inFreeSpins(math, 'W', { multiplier: 4 }),
  'other pays in free spins': (math, pays) => {
    inFreeSpins(math, 'A', { pays: pays() });
    inFreeSpins(math, 'S', { scatterPays: {} });
  },
  'a special symbol': (math) => Object.assign(freeSpins(math), { special: { A: 0.0001, C: 0.0002 } }),
  'a ladder': (math) => tumble(math, { ladder: [1, 3] }),
  'scatters that leave': (math) => tumble(math, { scatters: 'leave' }),
  'a low cap': (math) => Object.assign(math, { cap: 9.5 }),
  'a mystery symbol': (math) =>
    Object.assign(math.symbols, { Q: { mystery: { A: 0.0002, W: 0.0001, S: 0.0001 } } }),
};

export function optionGame(names, seed) {
  const random = new SeededRandom(seed);
  // Few values, in any order, so that ties and pays that fall are common.
  const pays = () =>
    Object.fromEntries([2, 3, 4].slice(random.below(2)).map((count) => [count, 3 * (1 + random.below(4))]));
  const math = {
    board: { reels: 4, rows: 2 },
    cap: 1_000_000,
    pay: 'lines',
    lines: [
      [0, 0, 0, 0],
      [1, 0, 1, 1],
      [0, 1, 1, 0],
    ],
    symbols: {
      A: { pays: pays() },
      B: { pays: pays() },
      C: { pays: pays() },
      X: {},
      W: { wild: true, pays: pays() },
      S: { scatter: true },
    },
    features: {},
  };
  for (const name of names) OPTIONS[name](math, pays);
  // Strips this short can tumble for ever, and then only the cap ends a spin.
  if (math.features.tumble) math.cap = Math.min(math.cap, 40);
  const bag = ['A', 'A', 'B', 'C', 'X', ...Object.keys(math.symbols)];
  const strips = () =>
    Array.from({ length: 4 }, () =>
      Array.from({ length: 4 + random.below(2) }, () => bag[random.below(bag.length)]),
    );
  return gameOf(math, strips(), math.features.freeSpins && random.below(2) ? strips() : undefined);
}
