import type { Position } from '../../engine/events.ts';
import { isGain } from '../../store/win-tiers.ts';
import { type Announcement, announce } from '../effects/banner.ts';
import { burst } from '../effects/sparks.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { cheer, spotlight } from './wins.ts';

// How any feature begins and ends.

/** Shows the symbols that earned a feature. A bought one has none. */
export function showTrigger(shot: Shot, cells: readonly Position[]): number {
  for (const payline of shot.scene.paylines) shot.tween(payline, { alpha: 0 }, 0, TIMINGS.win.dim);
  const lit = spotlight(shot, cells, 0);
  shot.cue(0, 'feature');
  if (cells.length === 0) return lit;
  for (const piece of shot.piecesAt(cells)) {
    shot.effect(lit, TIMINGS.triggerPulse, burst({ col: piece.col, row: piece.row }, piece.cell, 10, 1.4));
  }
  return cheer(shot, cells, lit, TIMINGS.triggerPulse, 1.32);
}

/** Announces what a feature won, and returns to the base game's backdrop. Returns when the banner covers the board. */
export function showSummary(shot: Shot, win: number, below?: Announcement['below']): number {
  const { scene, setting } = shot;
  const { feature, enter } = TIMINGS.banner;
  const at = TIMINGS.freeSpinGap;
  if (isGain(win, setting.cost)) shot.cue(at, 'summary');
  announce(shot, at, feature, {
    above: (words) => words.featureWin,
    reading: () => win,
    ...(below && { below }),
  });
  shot.tween(scene, { mood: 0 }, at + feature / 2, feature / 2, 'sine.inOut');
  return shot.tween(scene.plaque, { alpha: 0 }, at, enter);
}
