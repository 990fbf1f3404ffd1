import type { Coin } from './coins.ts';
import { type Grid, withCoins } from './grid.ts';
import type { Next, Sampler } from './sampler.ts';
import { mysteryCells } from './selectors.ts';

/** Turns every face-down coin over: all to one draw, or with `shared: false`, each to its own. */
export function revealMystery(grid: Grid, prizes: Sampler<Coin>, next: Next, { shared = true } = {}): Grid {
  if (prizes.entries.some(({ item }) => item.kind === 'mystery')) {
    throw new Error('revealMystery: a prize cannot itself be a face-down coin.');
  }
  const hidden = mysteryCells()(grid, next);
  if (hidden.length === 0) return grid;
  const common = shared ? prizes.pick(next) : undefined;
  return withCoins(
    grid,
    hidden.map(({ col, row }) => ({ col, row, coin: common ?? prizes.pick(next) })),
  );
}
