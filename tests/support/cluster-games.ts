import { gameOf, words } from './games.ts';

const STRIPS = [
  'A A B C C D S B B D A C D D B W C A D B',
  'C B B A D D C S A B C C D A A B D C B D',
  'B D D C A A W B C D B B S A C C D A B C',
  'D C A B B C D D A S B A C C B D W A D C',
  'A C C D B S D A A C B D D B C A B W C D',
].map(words);

export const CLUSTER_PAYS = {
  A: { pays: { 4: 1, 6: 3, 9: 10 } },
  B: { pays: { 4: 0.5, 6: 2, 9: 5 } },
  C: { pays: { 5: 0.3, 7: 1 } },
  D: { pays: { 5: 0.2, 8: 1 } },
};

/** A 5×4 game of clusters with a wild W, and three free spins for three S. `features` and `symbols` add to these. */
export function clusterGame(features = {}, symbols = {}, change = {}) {
  const math = {
    board: { reels: 5, rows: 4 },
    cap: 5000,
    pay: 'clusters',
    symbols: { ...CLUSTER_PAYS, W: { wild: true }, S: { scatter: true }, ...symbols },
    features: { freeSpins: { symbol: 'S', count: 3, spins: 3 }, ...features },
  };
  return gameOf({ ...math, ...change }, STRIPS);
}

/** A board's winning clusters, found cell by cell: `{symbol, cells, pay}`, with each cell as "col,row" and the pay in bets. */
export function clustersOn(cells, symbols) {
  const shown = new Map(
    cells.flatMap((column, col) => column.map(({ symbol }, row) => [`${col},${row}`, symbol])),
  );
  const found = new Map();
  for (const [start, symbol] of shown) {
    const { pays = {}, scatter } = symbols[symbol];
    const group = new Set([start]);
    for (const key of group) {
      const [col, row] = key.split(',').map(Number);
      for (const next of [
        `${col - 1},${row}`,
        `${col + 1},${row}`,
        `${col},${row - 1}`,
        `${col},${row + 1}`,
      ]) {
        if (shown.get(next) === symbol || (!scatter && symbols[shown.get(next)]?.wild)) group.add(next);
      }
    }
    const [, pay] = Object.entries(pays).findLast(([size]) => Number(size) <= group.size) ?? [];
    const sorted = [...group].sort();
    if (pay) found.set(`${symbol} ${sorted.join(' ')}`, { symbol, cells: sorted, pay });
  }
  return [...found.values()];
}

/** Each board of a round, tumbled ones included, with the wins that were paid on it. */
export function boardsOf({ events }) {
  const boards = [];
  let isFree = false;
  for (const event of events) {
    const { cells, number } = boards.at(-1) ?? {};
    if (event.type === 'freeSpinsStart') isFree = true;
    if (event.type === 'board') boards.push({ cells: event.cells, number: 0, isFree, wins: [] });
    if (event.type === 'wins') boards.at(-1).wins.push(...event.wins);
    if (event.type !== 'tumble') continue;
    const stays = (col) => (_, row) => !event.removed.some((at) => at.col === col && at.row === row);
    const fallen = cells.map((column, col) => [...event.added[col], ...column.filter(stays(col))]);
    boards.push({ cells: fallen, number: number + 1, isFree, wins: [] });
  }
  return boards;
}

export const keyOf = ({ col, row }) => `${col},${row}`;
