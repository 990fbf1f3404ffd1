import type { Position } from '../events.ts';
import type { Coin } from './coins.ts';

/** `grid[col][row]`, with null in an empty cell. No function changes a grid: each returns another. */
export type Grid = readonly (readonly (Coin | null)[])[];

export interface Placed extends Position {
  coin: Coin;
}

/** An empty grid. */
export function rect(cols: number, rows: number): Grid {
  if (!(Number.isInteger(cols) && Number.isInteger(rows) && cols > 0 && rows > 0)) {
    throw new RangeError(`rect: a board is at least 1 by 1, in whole cells, not ${cols} by ${rows}.`);
  }
  const grid: null[][] = [];
  for (let col = 0; col < cols; col++) grid.push(new Array<null>(rows).fill(null));
  return grid;
}

export function coinAt(grid: Grid, { col, row }: Position): Coin | null {
  const cell = grid[col]?.[row];
  if (cell === undefined) throw new RangeError(`The board has no cell at col ${col}, row ${row}.`);
  return cell;
}

/** Coins of every kind, face-down and collected ones too. */
export function coinCount(grid: Grid): number {
  let count = 0;
  for (const column of grid) for (const cell of column) if (cell) count++;
  return count;
}

export function isFull(grid: Grid): boolean {
  return grid.every((column) => column.every(Boolean));
}

/** Column by column, from the top left. */
export function cellsWhere(
  grid: Grid,
  test: (cell: Coin | null, col: number, row: number) => unknown,
): Position[] {
  const found: Position[] = [];
  for (let col = 0; col < grid.length; col++) {
    const column = grid[col] ?? [];
    for (let row = 0; row < column.length; row++)
      if (test(column[row] ?? null, col, row)) found.push({ col, row });
  }
  return found;
}

/** The grid with these cells replaced. */
export function withCoins(grid: Grid, coins: readonly Placed[]): Grid {
  if (coins.length === 0) return grid;
  const copy = grid.map((column) => column.slice());
  for (const placed of coins) {
    coinAt(grid, placed);
    const column = copy[placed.col];
    if (column) column[placed.row] = placed.coin;
  }
  return copy;
}

/** The coins of `after` that `before` does not have in the same cell. */
export function changedCoins(before: Grid, after: Grid): Placed[] {
  if (before === after) return [];
  const changes: Placed[] = [];
  after.forEach((column, col) => {
    column.forEach((coin, row) => {
      if (coin && coin !== before[col]?.[row]) changes.push({ col, row, coin });
    });
  });
  return changes;
}
