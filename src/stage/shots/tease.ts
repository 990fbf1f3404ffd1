import type { Cell } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';

/** So many of a symbol start a feature or win a jackpot. */
interface Goal {
  symbol: string;
  count: number;
}

/** The share of a goal that must be showing before a reel slows for it. */
const NEAR = 0.55;

function goalsOf({ features, jackpot_payouts }: PublicConfig, inFreeSpins: boolean): Goal[] {
  const goals: Goal[] = Object.entries(jackpot_payouts).map(([symbol, pays]) => ({
    symbol,
    count: Math.min(...Object.keys(pays).map(Number)),
  }));
  if (features.hold_and_win) goals.push(features.hold_and_win);
  const free = features.free_spins;
  const count = inFreeSpins ? free?.retrigger?.count : free?.count;
  return free && count ? [...goals, { symbol: free.symbol, count }] : goals;
}

function mostInWindow(strip: readonly string[], rows: number, symbol: string): number {
  const shownAt = (stop: number): number => {
    let shown = 0;
    for (let row = 0; row < rows; row++) if (strip[(stop + row) % strip.length] === symbol) shown++;
    return shown;
  };
  return strip.reduce((most, each, stop) => (each === symbol ? Math.max(most, shownAt(stop)) : most), 0);
}

export interface Suspense {
  /** This reel could complete a goal that the reels before it have nearly reached. */
  tease: boolean;
  /** The goal symbols on this reel, if their goal is still within reach, with how many came before each. */
  landings: { row: number; level: number }[];
}

/** Judged from the reels already stopped and from what the strips can show, never from the result to come. */
export function suspenseOf(
  config: PublicConfig,
  strips: string[][],
  cells: Cell[][],
  inFreeSpins: boolean,
): Suspense[] {
  const reels = cells.map((): Suspense => ({ tease: false, landings: [] }));
  for (const { symbol, count } of goalsOf(config, inFreeSpins)) {
    const most = cells.map((column, col) => mostInWindow(strips[col] ?? [], column.length, symbol));
    let shown = 0;
    reels.forEach((reel, col) => {
      if (shown >= count * NEAR && shown < count && shown + (most[col] ?? 0) >= count) reel.tease = true;
      const rows = (cells[col] ?? []).flatMap((cell, row) => (cell.symbol === symbol ? [row] : []));
      const later = most.slice(col + 1).reduce((sum, each) => sum + each, 0);
      if (shown + rows.length + later >= count) {
        reel.landings.push(...rows.map((row, index) => ({ row, level: shown + index })));
      }
      shown += rows.length;
    });
  }
  return reels;
}
