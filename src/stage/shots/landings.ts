import { configAt, symbolStyle } from '../../mechanic/client/registry.ts';
import { PLAIN } from '../../mechanic/client/styles.ts';
import { type Move, squash } from '../acts/poses.ts';
import { shake } from '../effects/sparks.ts';
import type { Piece } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

/** The factors from which a strike is one step heavier. */
const WEIGHTS = [10, 25, 100];

/** How heavily a factor strikes, from 0 to 3. */
export function weightOf(factor: number): number {
  return WEIGHTS.filter((least) => factor >= least).length;
}

/** The heaviest two weights shake the stage. */
export function shakeFor(shot: Shot, weight: number, at: number, length: number = TIMINGS.land.shake): void {
  if (weight >= 2) shot.effect(at, length, shake(weight === 2 ? 0.7 : 2.2));
}

/** What a falling symbol does as it lands. */
export const thud: Move = (pose, progress) =>
  squash(pose, 0.22 * Math.sin(1.5 * Math.PI * progress) * (1 - progress));

/** Comes down from so many cells above its place. */
export function falling(cells: number): Move {
  return (pose, progress) => {
    pose.rows -= cells * (1 - progress ** 2);
  };
}

/** Whether a piece comes out of nowhere as it lands, in a cell that arrives empty. */
export function appearsInPlace({ context }: Shot, { cell }: Piece): boolean {
  return symbolStyle(configAt(context.config, context.before), cell.symbol).appearsInPlace?.(cell) ?? false;
}

/** A symbol's own landing, seen and heard. `count` is how many of its kind have landed before it, and nothing lasts beyond `longest`. */
export function land(
  shot: Shot,
  piece: Piece,
  at: number,
  count: number,
  longest: number = TIMINGS.land.act,
): void {
  const style = symbolStyle(configAt(shot.context.config, shot.context.before), piece.cell.symbol);
  style.land?.(shot, piece, { at, count, longest });
  // A plain symbol has an act only if its theme gives it one, and never holds the round up.
  shot.act([piece], 'land', at, Math.min(longest, style === PLAIN ? TIMINGS.reel.bounce : TIMINGS.land.act));
}
