import { eventsOf } from './games.ts';

// Ways, tumbles and a ladder without end on reels of any heights, written a second time with no code from the engine.

const payFor = (table = {}, count) =>
  table[Math.max(...Object.keys(table).filter((least) => Number(least) <= count))] ?? 0;

export function windowOf(strip, top, height) {
  return Array.from({ length: height }, (_, row) => strip.at((top + row) % strip.length));
}

/** Walks every way one by one. Gives the win in credits, and the winning cells as "col row". */
export function waysWin({ symbols }, board) {
  const cells = new Set();
  let credits = 0;
  for (const [id, { pays }] of Object.entries(symbols)) {
    const rows = board.map((column) =>
      column.flatMap((each, row) => (each === id || symbols[each].wild ? [row] : [])),
    );
    const length = [...rows, []].findIndex((matching) => matching.length === 0);
    const ways = rows
      .slice(0, length)
      .reduce((paths, matching) => paths.flatMap((path) => matching.map((row) => [...path, row])), [[]])
      .filter((path) => path.some((row, col) => board[col][row] === id));
    if (payFor(pays, length) === 0) continue;
    credits += ways.length * payFor(pays, length);
    for (const path of ways) for (const [col, row] of path.entries()) cells.add(`${col} ${row}`);
  }
  return { credits, cells };
}

/** A round's payout in credits, from nothing but the stops and heights of its spins. The scatter is S. */
export function refereeWays(math, round) {
  const { tumble, freeSpins } = math.features;
  const { step = 0, keep = false, freeSpinsOnly = false } = tumble.ladder ?? {};
  const landings = eventsOf(round, 'board');
  let [credits, multiplier] = [0, 1];
  const spin = (rises) => {
    const { stops, cells } = landings.shift();
    const tops = [...stops];
    let board = math.reels.base.map((strip, col) => windowOf(strip, tops[col], cells[col].length));
    for (let won = waysWin(math, board); won.credits > 0; won = waysWin(math, board)) {
      credits += won.credits * multiplier;
      if (rises) multiplier += step;
      board = board.map((column, col) => {
        const kept = column.filter((_, row) => !won.cells.has(`${col} ${row}`));
        tops[col] -= column.length - kept.length;
        return [...windowOf(math.reels.base[col], tops[col], column.length - kept.length), ...kept];
      });
    }
    return board.flat().filter((id) => id === 'S').length;
  };
  const scatters = spin(!freeSpinsOnly);
  multiplier = 1;
  for (let left = scatters >= freeSpins.count ? freeSpins.spins : 0; left > 0; left--) {
    if (!keep) multiplier = 1;
    if (spin(true) >= freeSpins.retrigger.count) left += freeSpins.retrigger.spins;
  }
  if (landings.length > 0) throw new Error('The round has spins that nothing gave it.');
  return credits;
}
