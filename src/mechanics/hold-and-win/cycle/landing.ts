import type { Coin } from './coins.ts';
import { type Grid, type Placed, withCoins } from './grid.ts';
import { checkCount, type Next, type Sampler } from './sampler.ts';
import { emptyCells, randomN } from './selectors.ts';

export function checkChance(caller: string, chance: number): void {
  if (!(chance >= 0 && chance <= 1))
    throw new RangeError(`${caller}: a chance is from 0 to 1, not ${chance}.`);
}

/** One trial for each empty cell, so landings thin out as the board fills. Returns the grid with the new coins. */
export function landCoins(grid: Grid, chance: number, coins: Sampler<Coin>, next: Next): Grid {
  checkChance('landCoins', chance);
  const landed: Placed[] = [];
  for (let col = 0; col < grid.length; col++) {
    const column = grid[col] ?? [];
    for (let row = 0; row < column.length; row++) {
      if (!column[row] && next() < chance) landed.push({ col, row, coin: coins.pick(next) });
    }
  }
  return withCoins(grid, landed);
}

/** A fixed or drawn number of coins, or as many as fit, in random empty cells. Returns the grid with them. */
export function landCount(
  grid: Grid,
  count: number | Sampler<number>,
  coins: Sampler<Coin>,
  next: Next,
): Grid {
  const wanted = checkCount('landCount', typeof count === 'number' ? count : count.pick(next));
  if (wanted === 0) return grid;
  const cells = randomN(wanted, emptyCells())(grid, next);
  return withCoins(
    grid,
    cells.map(({ col, row }) => ({ col, row, coin: coins.pick(next) })),
  );
}
