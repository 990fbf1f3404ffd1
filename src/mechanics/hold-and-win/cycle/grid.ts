import type { Position } from '../../../mechanic/rules.ts';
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
  for (let col = 0; col < cols; col++) {
    const column: null[] = [];
    for (let row = 0; row < rows; row++) column.push(null);
    grid.push(column);
  }
  return grid;
}

/** A grid of the size of `shape`. Unlike `map`, this always gives the one kind of array that keeps readers fast. */
export function gridOf(shape: Grid, cellAt: (col: number, row: number) => Coin | null): Grid {
  const grid: Grid[number][] = [];
  for (let col = 0; col < shape.length; col++) {
    const column: (Coin | null)[] = [];
    for (let row = 0, rows = shape[col]?.length ?? 0; row < rows; row++) column.push(cellAt(col, row));
    grid.push(column);
  }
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
  for (let col = 0; col < grid.length; col++) count += coinsIn(grid[col]);
  return count;
}

function coinsIn(column: Grid[number] = []): number {
  let count = 0;
  for (let row = 0; row < column.length; row++) if (column[row]) count++;
  return count;
}

export function isFull(grid: Grid): boolean {
  for (let col = 0; col < grid.length; col++) {
    const column = grid[col] ?? [];
    for (let row = 0; row < column.length; row++) if (!column[row]) return false;
  }
  return true;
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

/** The grid with these cells replaced. It shares the columns that do not change. */
export function withCoins(grid: Grid, coins: readonly Placed[]): Grid {
  if (coins.length === 0) return grid;
  const copy = grid.slice();
  for (const placed of coins) {
    coinAt(grid, placed);
    const column = copy[placed.col]?.slice() ?? [];
    column[placed.row] = placed.coin;
    copy[placed.col] = column;
  }
  return copy;
}

/** How many more coins `after` has than `before`. */
export function coinsGained(before: Grid, after: Grid): number {
  let gained = 0;
  for (let col = 0; col < Math.max(before.length, after.length); col++) {
    if (before[col] !== after[col]) gained += coinsIn(after[col]) - coinsIn(before[col]);
  }
  return gained;
}

/** The coins of `after` that `before` does not have in the same cell. */
export function changedCoins(before: Grid, after: Grid): Placed[] {
  if (before === after) return [];
  const changes: Placed[] = [];
  for (let col = 0; col < after.length; col++) {
    const old = before[col];
    const column = after[col] ?? [];
    for (let row = 0; column !== old && row < column.length; row++) {
      const coin = column[row];
      if (coin && coin !== old?.[row]) changes.push({ col, row, coin });
    }
  }
  return changes;
}
