import type { Position, Win } from '../engine/events.ts';
import type { SdkWin } from './sdk-events.ts';

/** A win that the cap has cut is no multiple of its factor, and is shown as it was paid. */
function multiplied(amount: number, by: string, given: number | null | undefined): Partial<Win> {
  const factor = given ?? 1;
  const isShown = factor > 1 && Number.isInteger(factor) && amount % factor === 0;
  return isShown ? { base: amount / factor, factors: [{ by, factor }] } : {};
}

/** Each kind of win has a field that the others lack. `grid` is the cells' multipliers once the win is paid. */
export function translatedWin(
  { symbol, win: amount, clusterSize, meta }: SdkWin,
  cells: Position[],
  grid: readonly number[][] | undefined,
): Win {
  const common = { symbol, cells, amount };
  if (meta?.lineIndex) {
    const line = meta.lineIndex - 1;
    return { type: 'line', ...common, line, ...multiplied(amount, 'wildMultipliers', meta.lineMultiplier) };
  }
  if (meta?.ways) return { type: 'ways', ...common, ways: meta.ways };
  if (!clusterSize) return { type: 'anywhere', ...common };
  const spots = cells.map((at) => ({ ...at, factor: grid?.[at.col]?.[at.row] ?? 0 }));
  return {
    type: 'cluster',
    ...common,
    ...multiplied(amount, 'spots', meta?.clusterMult),
    ...(grid && { spots: spots.filter(({ factor }) => factor > 0) }),
  };
}
