import { roleOf } from '../../skin/motion.ts';
import { bolt, burst, shake } from '../effects/sparks.ts';
import type { Piece } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

/** The factors from which a multiplier is one step heavier. */
const WEIGHTS = [10, 25, 100];

/** From 0 to 3. */
export function weightOf(factor: number): number {
  return WEIGHTS.filter((least) => factor >= least).length;
}

/** The heaviest two shake the stage. */
export function shakeFor(shot: Shot, weight: number, at: number, length: number = TIMINGS.land.shake): void {
  if (weight >= 2) shot.effect(at, length, shake(weight === 2 ? 0.7 : 2.2));
}

export function isStruckIn({ setting }: Shot, { cell }: Piece): boolean {
  return cell.factor !== undefined && roleOf(setting.config, cell.symbol) === 'multiplier';
}

/**
 * A symbol's own landing, seen and heard. A multiplier is not there until its bolt has struck. `count` is how many of
 * its kind have landed before it, and nothing lasts beyond `longest`.
 */
export function land(
  shot: Shot,
  piece: Piece,
  at: number,
  count: number,
  longest: number = TIMINGS.land.act,
): void {
  const { col, row, cell } = piece;
  const role = roleOf(shot.setting.config, cell.symbol);
  if (isStruckIn(shot, piece)) {
    const weight = weightOf(cell.factor ?? 0);
    const length = Math.min(longest, TIMINGS.land.bolt);
    shot.limit(piece, 'from', at + length * 0.14);
    shot.effect(at, length, bolt('sky', { col, row }, cell, weight));
    shot.effect(
      at + length * 0.14,
      length * 0.86,
      burst({ col, row }, cell, 6 + weight * 4, 1 + weight * 0.4),
    );
    shakeFor(shot, weight, at, length);
    shot.cue(at, 'multiplier', weight);
  } else if (role === 'scatter') shot.cue(at, 'trigger', count);
  else if (role === 'wild' || role === 'coin') shot.cue(at, role, count);
  // A plain symbol has an act only if its theme gives it one, and never holds the round up.
  shot.act([piece], 'land', at, Math.min(longest, role === 'plain' ? TIMINGS.reel.bounce : TIMINGS.land.act));
}
