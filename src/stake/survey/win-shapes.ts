import type { Cell, Position, Win } from '../../engine/events.ts';

/** The cells of a board that can be part of one symbol's win: its own, and the wilds. */
export function matchesOf(cells: readonly Cell[][], symbol: string, wilds: readonly string[]): Position[] {
  return cells.flatMap((column, col) =>
    column.flatMap((cell, row) =>
      cell.symbol === symbol || wilds.includes(cell.symbol) ? [{ col, row }] : [],
    ),
  );
}

export function keyOf({ col, row }: Position): string {
  return `${col} ${row}`;
}

export function areSame(one: readonly Position[], other: readonly Position[]): boolean {
  return String(one.map(keyOf).sort()) === String(other.map(keyOf).sort());
}

/** The matches on an unbroken run of reels from the left. */
export function runOf(matches: readonly Position[]): Position[] {
  let length = 0;
  while (matches.some(({ col }) => col === length)) length++;
  return matches.filter(({ col }) => col < length);
}

/** The matches that are joined side to side with a win's first cell. */
export function clusterOf(matches: readonly Position[], { cells }: Win): Position[] {
  const joined = new Set(matches.filter((at) => cells[0] && keyOf(at) === keyOf(cells[0])));
  for (const { col, row } of joined) {
    for (const at of matches) if (Math.abs(at.col - col) + Math.abs(at.row - row) === 1) joined.add(at);
  }
  return [...joined];
}

/** Whether a win has one match on each reel from the left, and follows its line if that is known. */
export function isOnLine(matches: readonly Position[], { cells }: Win, line: number[] | undefined): boolean {
  const keys = matches.map(keyOf);
  return cells.every(
    (at, col) => at.col === col && (line?.[col] ?? at.row) === at.row && keys.includes(keyOf(at)),
  );
}
