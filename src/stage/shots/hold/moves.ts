import type { PlacedCoin, Position } from '../../../engine/events.ts';
import { flight } from '../../effects/labels.ts';
import { burst, type Hue } from '../../effects/sparks.ts';
import { rungsOf } from '../../ladder.ts';
import { coinTint } from '../../paint/coins.ts';
import { coinPiece, type Piece } from '../../scene.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';

// What the hold-and-win shots have in common.

/** A cell whose coin changes in this shot. `next` waits, invisible, to take the place of `old`. */
export interface Change {
  cell: Position;
  old: Piece;
  next: Piece;
  hue: Hue;
}

export function prepare({ scene, setting: { config } }: Shot, coins: readonly PlacedCoin[]): Change[] {
  return coins.flatMap(({ col, row, coin }) => {
    const cell = { col, row };
    const old = scene.pieces[col]?.[row];
    const next = coinPiece(config, cell, coin, 0);
    scene.pieces[col]?.push(next);
    return old ? [{ cell, old, next, hue: coinTint(config, coin) ?? next.cell }] : [];
  });
}

export function swap(shot: Shot, { old, next }: Change, at: number): number {
  shot.set(old, { alpha: 0 }, at);
  return shot.set(next, { alpha: 1 }, at);
}

/** The new coin is struck into its cell, with a flash. */
export function stamp(shot: Shot, change: Change, at: number): number {
  const { lock } = TIMINGS.respin;
  swap(shot, change, at);
  shot.set(change.next, { flash: 0.9 }, at);
  shot.tween(change.next, { flash: 0 }, at + 1, lock);
  shot.effect(at, TIMINGS.tumble.sparks, burst(change.cell, change.hue, 6, 0.9));
  return shot.pulse(change.next, at, 1.22, lock);
}

/** The coin turns edge on, and comes round as the new one. */
export function flip(shot: Shot, change: Change, at: number): number {
  const { flip: half } = TIMINGS.act;
  const edgeOn = swap(shot, change, shot.tween(change.old, { turn: 0 }, at, half, 'sine.in'));
  change.next.turn = 0;
  shot.effect(edgeOn, TIMINGS.tumble.sparks, burst(change.cell, change.hue, 6));
  return shot.tween(change.next, { turn: 1 }, edgeOn, half, 'sine.out');
}

/** New coins send the counter back to `left`. */
export function resetCounter(shot: Shot, from: Position, left: number, at: number): number {
  const { lamps } = shot.scene;
  const arrived = shot.effect(at, TIMINGS.respin.reset, flight(String(left), from, 'counter'));
  shot.set(lamps, { value: left }, arrived);
  shot.cue(arrived, 'reset');
  return shot.pulse(lamps, arrived, 1.2, TIMINGS.pulse * 1.5);
}

/** Lights the ladder for the tiers that the board holds after this event. */
export function relightLadder(shot: Shot, at: number): void {
  rungsOf(shot.setting.config, shot.setting.after).forEach(({ lit }, index) => {
    const rung = shot.scene.rungs[index];
    if (!rung || rung.lit === lit) return;
    shot.tween(rung, { lit }, at, TIMINGS.win.dim);
    if (lit) shot.pulse(rung, at, 1.15, TIMINGS.pulse * 2);
  });
}
