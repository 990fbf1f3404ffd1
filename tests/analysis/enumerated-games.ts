import { gameOf, words } from '../support/games.ts';

// Games small enough to go through every outcome, each with its RTP from its rules alone, with no engine code.

function landings(strips) {
  return strips.reduce(
    (all, strip) => all.flatMap((stops) => strip.map((_, stop) => [...stops, stop])),
    [[]],
  );
}

/** For a function of small whole numbers. */
function memo(compute) {
  const known = new Map();
  return (...numbers) => {
    const key = numbers.reduce((all, number) => all * 1024 + number);
    if (!known.has(key)) known.set(key, compute(...numbers));
    return known.get(key);
  };
}

function meanOver(outcomes, worthOf) {
  return outcomes.reduce((sum, [outcome, chance]) => sum + chance * worthOf(outcome), 0);
}

const STORM_STRIPS = ['A B M C A S B C C', 'B A C S C A M B', 'C M A B S C B A C A'].map(words);
const STORM_PAYS = { A: { 3: 2, 4: 9 }, B: { 3: 1 } };
const FACTORS = [
  [2, 0.9],
  [25, 0.1],
];

function stormSpins() {
  const all = landings(STORM_STRIPS);
  const spins = new Map();
  for (const stops of all) {
    const at = (reel, stop) => STORM_STRIPS[reel].at(stop % STORM_STRIPS[reel].length);
    let columns = stops.map((stop, reel) => [at(reel, stop), at(reel, stop + 1)]);
    const count = (id) => columns.flat().filter((each) => each === id).length;
    let win = 0;
    for (let winners = []; ; ) {
      winners = ['A', 'B'].filter((id) => count(id) >= 3);
      if (winners.length === 0) break;
      for (const id of winners) win += STORM_PAYS[id][Math.min(4, count(id))] ?? STORM_PAYS[id][3];
      columns = columns.map((column, reel) => {
        const left = column.filter((id) => !winners.includes(id));
        while (left.length < 2) left.unshift(at(reel, --stops[reel]));
        return left;
      });
    }
    let sums = [[0, 1 / all.length]];
    for (let left = count('M'); left > 0; left--)
      sums = sums.flatMap(([sum, chance]) => FACTORS.map(([factor, own]) => [sum + factor, chance * own]));
    for (const [sum, chance] of sums) {
      const key = [win, sum, count('S')].join();
      spins.set(key, { win, sum, scatters: count('S'), chance: chance + (spins.get(key)?.chance ?? 0) });
    }
  }
  return [...spins.values()];
}

/** Tumbles, multipliers, and free spins with a running multiplier and retriggers. */
export function storm(cap) {
  const spins = stormSpins();
  const mean = (value) => spins.reduce((sum, spin) => sum + spin.chance * value(spin), 0);
  // Four retriggers in one feature are too rare to show.
  const feature = memo((left, running, total, retriggers) =>
    total >= cap || left === 0 || retriggers > 3
      ? Math.min(cap, total)
      : mean(({ win, sum, scatters }) => {
          const more = scatters >= 3 ? 1 : 0;
          const factor = Math.min(cap, running + sum);
          return feature(
            left - 1 + more,
            factor,
            Math.min(cap, total + win * (factor || 1)),
            retriggers + more,
          );
        }),
  );
  const game = gameOf(
    {
      board: { reels: 3, rows: 2 },
      cap,
      pay: 'anywhere',
      symbols: { A: { pays: STORM_PAYS.A }, B: { pays: STORM_PAYS.B }, C: {}, M: {}, S: { scatter: true } },
      features: {
        tumble: true,
        multipliers: { symbol: 'M', values: { base: { 2: 9, 25: 1 } } },
        freeSpins: {
          symbol: 'S',
          count: 2,
          spins: 3,
          retrigger: { count: 3, spins: 1 },
          runningMultiplier: true,
        },
      },
      buy: { feature: 'freeSpins', cost: 2 },
    },
    STORM_STRIPS,
  );
  const base = mean(({ win, sum, scatters }) => feature(scatters >= 2 ? 3 : 0, 0, win * (sum || 1), 0));
  return { math: game.math, rtp: { base, buy: feature(3, 0, 0, 0) / 2 } };
}

const VAULT_STRIPS = ['A C B B', 'A A C B B', 'A C B'].map(words);
const COINS = [
  [1, 0.8],
  [6, 0.2],
];

/** One line, and hold and win with cell factors. A cell is 0 while it is empty. */
export function vault(cap) {
  // Two coins start it, so one cell is open. Each respin may fill that, and may put 10 on any cell's factor.
  const respins = (cells, factors, left) => {
    const paid = cells.reduce((sum, cell, at) => sum + cell * (factors[at] || 1), 0);
    if (left === 0 || !cells.includes(0)) return Math.min(cap, paid);
    const coins = [[0, 0.7], ...COINS.map(([value, chance]) => [value, 0.3 * chance])];
    const hits = [[factors, 0.75], ...factors.map((factor, at) => [factors.with(at, factor + 10), 0.25 / 3])];
    return meanOver(coins, (coin) =>
      meanOver(hits, (after) => respins(cells.with(2, coin), after, left - 1)),
    );
  };
  const fromCoins = (count, cells = []) =>
    cells.length < count
      ? meanOver(COINS, (coin) => fromCoins(count, [...cells, coin]))
      : respins([...cells, 0].slice(0, 3), [0, 0, 0], 2);
  const all = landings(VAULT_STRIPS).map((stops) => stops.map((stop, reel) => VAULT_STRIPS[reel][stop]));
  const paid = all.map((row) => {
    const coins = row.filter((id) => id === 'C').length;
    if (coins >= 2) return fromCoins(coins);
    return row.every((id) => id === 'A') ? Math.min(cap, 8) : 0;
  });
  const game = gameOf(
    {
      board: { reels: 3, rows: 1 },
      cap,
      pay: 'lines',
      lines: [[0, 0, 0]],
      symbols: { A: { pays: { 3: 8 } }, B: {}, C: {} },
      features: {
        holdAndWin: {
          symbol: 'C',
          count: 2,
          respins: 2,
          landing: { chance: 0.3 },
          coins: { base: { 1: 4, 6: 1 } },
          cellFactors: { chance: 0.25, values: { 10: 1 }, combine: 'add' },
        },
      },
      buy: { feature: 'holdAndWin', cost: 2 },
    },
    VAULT_STRIPS,
  );
  const base = paid.reduce((sum, each) => sum + each) / all.length;
  return { math: game.math, rtp: { base, buy: fromCoins(2) / 2 } };
}

/** Six lines that can pay together, though each alone stays far below the cap. */
export function stacked() {
  const strips = ['A A A B C', 'A A A B C C', 'A A A C B'].map(words);
  const lines = [0, 1, 2, 0, 1, 2].map((row, line) => [row, line < 3 ? row : (row + 1) % 3, row]);
  const all = landings(strips);
  const paid = all.map((stops) => {
    const isA = (row, reel) => strips[reel].at((stops[reel] + row) % strips[reel].length) === 'A';
    return Math.min(4, lines.filter((line) => line.every(isA)).length);
  });
  const symbols = { A: { pays: { 3: 6 } }, B: {}, C: {} };
  const game = gameOf({ board: { reels: 3, rows: 3 }, cap: 4, pay: 'lines', lines, symbols }, strips);
  return { math: game.math, rtp: { base: paid.reduce((sum, each) => sum + each) / all.length } };
}
