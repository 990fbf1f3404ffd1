import type { Position } from '../../engine/events.ts';
import { includes, isPlaqueShown } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

// What shots of every kind do to the board's light and to the plaque.

/** Lights these cells and dims the rest. With no cells, the board goes back to plain. */
export function spotlight(shot: Shot, cells: readonly Position[], at: number): number {
  const { scene } = shot;
  const any = Number(cells.length > 0);
  const pieces = scene.pieces.flat();
  shot.tween(
    pieces.filter((piece) => includes(cells, piece)),
    { glow: 1, dim: 0 },
    at,
    TIMINGS.dim,
  );
  shot.tween(
    pieces.filter((piece) => !includes(cells, piece)),
    { glow: 0, dim: any },
    at,
    TIMINGS.dim,
  );
  return shot.tween(scene, { shade: any }, at, TIMINGS.dim);
}

/** The cells of the wins that are lit once this event is over. No shot dims them. */
export function winners({ context }: Shot): Position[] {
  return context.after.wins.flatMap(({ cells }) => cells);
}

/** Makes the frame's bulbs race for a while. */
export function chase(shot: Shot, from: number, until: number): void {
  shot.tween(shot.scene, { chase: 1 }, from, TIMINGS.dim);
  shot.tween(shot.scene, { chase: 0 }, until - TIMINGS.dim, TIMINGS.dim);
}

/**
 * Brings the plaque, and with it the win meter, to what this event leaves them at. Every shot that changes an amount
 * ends with it.
 *
 * @example
 * credit(shot, shot.effect(0, 400, flight(undefined, 'board', 'plaque')));
 */
export function credit(shot: Shot, at: number, length: number = TIMINGS.pulse, scale = 1.22): number {
  const { plaque } = shot.scene;
  const { before, after } = shot.context;
  const { plaque: value, meter, withheld } = after.shown;
  shot.set(plaque, { alpha: Number(isPlaqueShown(after)), value, charge: Number(withheld) }, at);
  shot.set(shot.scene, { banked: meter - value }, at);
  shot.cue(at, 'add', before.chain);
  return shot.pulse(plaque, at, scale, length);
}
