import type { Position } from '../../../mechanic/rules.ts';
import type { Coin } from './coins.ts';
import { cellsWhere, type Grid } from './grid.ts';
import { checkCount, type Next, pickSome } from './sampler.ts';

/** Chooses cells. It never chooses `source`, the acting coin's own cell, nor a collected coin. */
export type Selector = (grid: Grid, next: Next, source?: Position) => Position[];

export function cellsThat(test: (cell: Coin | null) => boolean): Selector {
  return (grid, _next, source) =>
    cellsWhere(
      grid,
      (cell, col, row) =>
        cell?.kind !== 'collected' && test(cell) && !(col === source?.col && row === source.row),
    );
}

/** Face-down coins included. */
export function coinCells(): Selector {
  return cellsThat((cell) => cell !== null);
}

export function cashCells(): Selector {
  return cellsThat((cell) => cell?.kind === 'cash');
}

/** Coins of these tiers, or of any. */
export function tierCells(tiers?: readonly string[]): Selector {
  return cellsThat((cell) => cell?.kind === 'tier' && (tiers?.includes(cell.tier) ?? true));
}

export function mysteryCells(): Selector {
  return cellsThat((cell) => cell?.kind === 'mystery');
}

export function emptyCells(): Selector {
  return cellsThat((cell) => cell === null);
}

/** `count` of another selector's cells, at random, or all of them if it has fewer. */
export function randomN(count: number, among: Selector): Selector {
  checkCount('randomN', count);
  return (grid, next, source) => pickSome(among(grid, next, source), count, next);
}
