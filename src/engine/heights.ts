/** A board as a loaded game and its public config have it. It has `heights` or `weights`, or with neither is a rectangle. */
export interface Board {
  reels: number;
  /** The height of the tallest reel that it can show. */
  rows: number;
  /** Each reel's own height, where they differ. */
  heights?: number[] | undefined;
  /** From a height to its weight, where each reel draws its height on every spin. */
  weights?: Record<string, number> | undefined;
}

export function isRectangle({ heights, weights }: Board): boolean {
  return !heights && !weights;
}

/** The most rows that each reel can show. */
export function heightsOf({ reels, rows, heights }: Board): number[] {
  return Array.from({ length: reels }, (_, reel) => heights?.[reel] ?? rows);
}

/** The most cells that a board can have. */
export function cellsOf(board: Board): number {
  return heightsOf(board).reduce((sum, height) => sum + height, 0);
}

/** Each height that a reel can have, from the lowest up, with its chance. */
export function heightChances(board: Board, reel: number): [height: number, chance: number][] {
  const { rows, heights, weights = { [heights?.[reel] ?? rows]: 1 } } = board;
  const possible = Object.entries(weights).filter(([, weight]) => weight > 0);
  const total = possible.reduce((sum, [, weight]) => sum + weight, 0);
  return possible.map(([height, weight]) => [Number(height), weight / total]);
}
