import { loadGame, SeededRandom } from '../../src/engine/index.ts';
import {
  OPTIONS as CLASSIC,
  freeSpins,
  inFreeSpins,
  tumble,
  withoutLines,
} from '../analysis/exact/option-games.ts';
import { filesOf, toCsv } from '../support/games.ts';

// Random games with any mix of mechanics. Each option changes the same plain game.

const holdAndWin = (math) => {
  math.symbols.COIN = {};
  const coins = { 1: 5, 2.5: 2, MINI: 1 };
  math.features.holdAndWin = {
    symbol: 'COIN',
    count: 3,
    respins: 2,
    landing: { chance: 0.1 },
    coins: { base: coins, respin: coins },
    jackpots: { MINI: 10 },
  };
};
const collect = (math, fields) => {
  Object.assign(math.symbols, { CASH: {}, K: {} });
  const plain = { symbol: 'CASH', collector: 'K', values: { 0.5: 3, 4: 1 } };
  math.features.collect = { ...plain, ...math.features.collect, ...fields };
};
const prize = (math, ...more) => {
  math.symbols.P = { scatter: true };
  const amounts = [
    { amount: 2, weight: 2 },
    { amount: 20, jackpot: 'GRAND', weight: 1 },
  ];
  math.features.prize ??= { symbol: 'P', count: 2, prizes: amounts };
  math.features.prize.prizes.push(...more);
  return math.features.prize;
};
const mode = (math, name, fields) => Object.assign(math, { modes: { ...math.modes, [name]: fields } });
const spots = (math, fields) =>
  Object.assign(math.features, { spots: { ...math.features.spots, ...fields } });
const wild = (fields) => (math) => Object.assign(math.symbols.W, fields);

/** A mixture takes one of each of these lists, since their entries exclude one another. */
const PAYS = {
  lines: () => {},
  'both ways': CLASSIC['both ways'],
  adjacent: CLASSIC.adjacent,
  ways: CLASSIC.ways,
  clusters: (math) => withoutLines(math, 'clusters'),
  anywhere(math) {
    withoutLines(math, 'anywhere');
    math.symbols.W = {};
    for (const id of ['A', 'B', 'C']) math.symbols[id].pays = { 4: 1, 6: 5 };
  },
};
const BOARDS = {
  'a rectangle': () => {},
  'another rectangle': (math) => Object.assign(math.board, { rows: 4 }),
  'fixed heights': (math) => Object.assign(math.board, { rows: [2, 3, 4, 3, 2] }),
  'drawn heights': (math) => Object.assign(math.board, { rows: { 2: 3, 3: 2, 5: 1 } }),
};

const OTHERS = {
  ...Object.fromEntries(Object.entries(CLASSIC).filter(([name]) => !(name in PAYS))),
  tumbles: (math) => tumble(math, {}),
  'multiplier symbols'(math) {
    math.symbols.M = {};
    math.features.multipliers = { symbol: 'M', values: { base: { 2: 3, 5: 1 } } };
  },
  'a running multiplier'(math) {
    OTHERS['multiplier symbols'](math);
    freeSpins(math).runningMultiplier = true;
  },
  'hold and win': holdAndWin,
  'a rising ladder': (math) => tumble(math, { ladder: { step: 1 } }),
  'a ladder that is kept': (math) => freeSpins(math) && tumble(math, { ladder: { step: 2, keep: true } }),
  spots: (math) => spots(math, { markFirst: false }),
  'spots that last': (math) => freeSpins(math) && spots(math, { keep: true, limit: 8 }),
  'sticky wilds': (math) => freeSpins(math) && wild({ sticky: true })(math),
  'wilds that start to stick': (math) => inFreeSpins(math, 'W', { sticky: true }),
  'walking wilds': (math) => freeSpins(math) && wild({ walks: true })(math),
  'respin wilds': wild({ respins: true }),
  'wilds that walk in respins': wild({ walks: true, respins: true }),
  'mystery symbols': (math) => Object.assign(math.symbols, { Q: { mystery: { A: 2, B: 1 } } }),
  'a mystery of anything'(math) {
    const ids = Object.keys(math.symbols).filter((id) => !math.symbols[id].mystery);
    math.symbols.R = { mystery: Object.fromEntries(ids.map((id) => [id, 1])) };
  },
  'a collector': (math) => collect(math, {}),
  'a wild collector': (math) => collect(math, { collector: 'W' }),
  'a trail': (math) =>
    freeSpins(math) &&
    collect(math, { trail: { every: 2, steps: [{ spins: 2, multiplier: 2 }, { multiplier: 5 }] } }),
  'a wheel': (math) => prize(math),
  'a pick': (math) => Object.assign(prize(math), { show: 'pick' }),
  'a prize of free spins': (math) =>
    freeSpins(math) && prize(math, { feature: 'freeSpins', spins: 3, weight: 3 }),
  'a prize of hold and win'(math) {
    holdAndWin(math);
    prize(math, { feature: 'holdAndWin', weight: 3 });
  },
  'an ante': (math) => mode(math, 'ante', { cost: 1.25, reels: 'other' }),
  'a buy': (math) => freeSpins(math) && Object.assign(math, { buy: { feature: 'freeSpins', cost: 10 } }),
  'a buy with its own strips': (math) =>
    freeSpins(math) && mode(math, 'super', { cost: 30, feature: 'freeSpins', reels: 'other' }),
  'a bought prize': (math) => prize(math) && mode(math, 'wheel', { cost: 8, feature: 'prize' }),
  'bought respins'(math) {
    holdAndWin(math);
    mode(math, 'coins', { cost: 20, feature: 'holdAndWin' });
  },
};

/** The options of a seed's game, and a function that loads it. */
export function mixedGame(seed) {
  const random = new SeededRandom(seed);
  const oneOf = (list) => list[random.below(list.length)];
  const pays = () => Object.fromEntries([3, 4, 5].map((count) => [count, 1 + random.below(2 * count)]));
  const math = {
    board: { reels: 5, rows: 3 },
    cap: 300,
    pay: 'lines',
    lines: [
      [0, 0, 0, 0, 0],
      [1, 1, 1, 1, 1],
      [0, 1, 2, 1, 0],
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
  const some = Array.from({ length: 2 + random.below(6) }, () => OTHERS);
  const names = [PAYS, BOARDS, ...some].map((options) => {
    const name = oneOf(Object.keys(options));
    options[name](math, pays);
    return name;
  });
  const bag = [...'AAAABBBCCXXX', ...Object.keys(math.symbols)];
  const strips = () => Array.from({ length: 5 }, () => Array.from({ length: 24 }, () => oneOf(bag)));
  const files = filesOf(math, strips(), math.features.freeSpins && random.below(2) ? strips() : undefined);
  if (Object.values(math.modes ?? {}).some(({ reels }) => reels)) files['reels/other.csv'] = toCsv(strips());
  return { names, files, load: () => loadGame(`mixture-${seed}`, files) };
}
