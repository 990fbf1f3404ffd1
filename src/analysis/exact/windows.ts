import type { Algebra, Chance, ReelWindow, WindowCell } from '../../engine/config/mechanic-algebra.ts';

export type WeightedWindow = ReelWindow & { chance: number };

const NO_FACTOR: readonly Chance[] = [[0, 1]];

/** The different windows of a strip of symbol indexes in each of a reel's heights, once the mechanics have rewritten them. */
export function windowsOf(
  strip: readonly number[],
  heights: readonly Chance[],
  parts: readonly Algebra[],
): WeightedWindow[] {
  return heights.flatMap(([rows, share]) => windowsOfHeight(strip, rows, share, parts));
}

function windowsOfHeight(
  strip: readonly number[],
  rows: number,
  share: number,
  parts: readonly Algebra[],
): WeightedWindow[] {
  const found = new Map<string, { landed: number[]; stops: number }>();
  for (let stop = 0; stop < strip.length; stop++) {
    const landed = Array.from({ length: rows }, (_, row) => strip[(stop + row) % strip.length] ?? 0);
    const key = landed.join();
    found.set(key, { landed, stops: (found.get(key)?.stops ?? 0) + 1 });
  }
  return Array.from(found.values(), ({ landed, stops }) => {
    let cells: readonly WindowCell[] = landed.map((symbol) => ({ symbol, factors: NO_FACTOR }));
    for (const { rewrite } of parts) cells = rewrite?.(cells) ?? cells;
    return { landed, cells, chance: (share * stops) / strip.length };
  });
}

/** How many windows `drawn` makes of one. */
export function drawCount({ cells }: ReelWindow): number {
  return [...new Set(cells)].reduce((count, { factors }) => count * factors.length, 1);
}

/** A window once for each way in which its multipliers can be drawn. */
export function drawn(window: WeightedWindow): WeightedWindow[] {
  const open = window.cells.find(({ factors }) => factors.length > 1);
  if (!open) return [window];
  return open.factors.flatMap(([factor, chance]) => {
    const fixed: WindowCell = { symbol: open.symbol, factors: [[factor, 1]] };
    const cells = window.cells.map((cell) => (cell === open ? fixed : cell));
    return drawn({ ...window, cells, chance: window.chance * chance });
  });
}
