import type { Cell, Position } from '../../engine/events.ts';
import { heightsOf } from '../../engine/heights.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { configAt, mechanicsOf } from '../../mechanic/client/registry.ts';
import type { View } from '../../store/view.ts';
import { teaseFrame } from '../effects/tease-frame.ts';
import { memo, memoWhile } from '../memo.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { chase } from './lights.ts';
import type { Run } from './spinning-reel.ts';

/** The share of a goal that must be showing before a reel slows for it. */
const NEAR = 0.55;

/** Strips can be long, so each is searched only once. */
const mostShown = memoWhile((strip: readonly string[]) =>
  memo((rows: number) => memo((symbol: string) => mostInWindow(strip, rows, symbol))),
);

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
  /** The goal symbols on this reel, if their goal is still within reach. */
  teased: Position[];
}

/** Judged from the reels already stopped and from what the strips can show, never from the result to come. */
export function suspenseOf(
  config: PublicConfig,
  strips: string[][],
  cells: Cell[][],
  before: View,
): Suspense[] {
  const reels = cells.map((): Suspense => ({ tease: false, teased: [] }));
  const goals = mechanicsOf(config).stages.flatMap(
    ({ teases }) => teases?.(configAt(config, before), before) ?? [],
  );
  for (const { symbol, count } of goals) {
    const most = heightsOf(config.board).map((rows, col) => mostShown(strips[col] ?? [])(rows)(symbol));
    let shown = 0;
    reels.forEach((reel, col) => {
      if (shown >= count * NEAR && shown < count && shown + (most[col] ?? 0) >= count) reel.tease = true;
      const rows = (cells[col] ?? []).flatMap((cell, row) => (cell.symbol === symbol ? [row] : []));
      const later = most.slice(col + 1).reduce((sum, each) => sum + each, 0);
      if (shown + rows.length + later >= count) reel.teased.push(...rows.map((row) => ({ col, row })));
      shown += rows.length;
    });
  }
  return reels;
}

/** Each slowed reel is framed in light while the rest of the board is dimmed, and the sound climbs from one to the next. */
export function showTease(shot: Shot, runs: readonly Run[]): void {
  const { scene } = shot;
  const { bounce } = TIMINGS.reel;
  runs.forEach(({ col, slow, stop }, level) => {
    const focus = scene.focus[col] ?? { light: 0 };
    shot.cue(slow, 'tease', level);
    shot.effect(slow, stop - slow + bounce, teaseFrame(col));
    shot.tween(focus, { light: 1 }, slow, TIMINGS.dim);
    shot.tween(focus, { light: 0 }, stop + bounce / 2, bounce / 2);
  });
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last) return;
  shot.tween(scene, { teaseShade: 1 }, first.slow, bounce);
  shot.tween(scene, { teaseShade: 0 }, last.stop, bounce / 2);
  chase(shot, first.slow, last.stop + bounce);
}
