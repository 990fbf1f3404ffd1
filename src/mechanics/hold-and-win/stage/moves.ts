import {
  burst,
  credit,
  flight,
  type Hue,
  type Piece,
  type Position,
  prizeLadder,
  type Shot,
  TIMINGS,
} from '../../../mechanic/client.ts';
import type { PlacedCoin } from '../events.ts';
import { RESET } from '../sounds.ts';
import { worthOf } from '../view.ts';
import { coinPiece, goalOf, respinScene } from './scene.ts';
import { TIMES } from './timings.ts';

// What the hold-and-win shots have in common.

/** A cell whose coin changes in this shot. `next` waits, invisible, to take the place of `old`. */
export interface Change {
  cell: Position;
  old: Piece;
  next: Piece;
  hue: Hue;
  /** What it adds to the value held, and when it is made, once that is known. */
  gain: number;
  at?: number;
}

export function prepare(
  { scene, context: { config, before, after } }: Shot,
  coins: readonly PlacedCoin[],
): Change[] {
  return coins.flatMap(({ col, row, coin }) => {
    const cell = { col, row };
    const old = scene.pieces[col]?.[row];
    const next = { ...coinPiece(config, after.holdAndWin, cell, coin), alpha: 0 };
    scene.pieces[col]?.push(next);
    const gain =
      worthOf(config, coin, before.unit) - worthOf(config, before.holdAndWin?.coins[col]?.[row], before.unit);
    return old ? [{ cell, old, next, hue: next.cell, gain }] : [];
  });
}

export function swap(shot: Shot, change: Change, at: number): number {
  const { old, next } = change;
  change.at = at;
  shot.set(old, { alpha: 0 }, at);
  return shot.set(next, { alpha: 1 }, at);
}

/** The new coin is struck into its cell, with a flash. */
export function lockIn(shot: Shot, change: Change, at: number): number {
  const { lock } = TIMES.respin;
  swap(shot, change, at);
  shot.set(change.next, { flash: 0.5 }, at);
  shot.tween(change.next, { flash: 0 }, at + 1, lock);
  shot.effect(
    at,
    TIMINGS.sparks,
    burst(
      change.cell,
      change.hue,
      change.next.cell.coin?.tier ? 16 : 6,
      change.next.cell.coin?.tier ? 1.8 : 0.9,
    ),
  );
  return shot.act([change.next], 'land', at, lock);
}

/** The coin turns edge on, and comes round as the new one. */
export function flip(shot: Shot, change: Change, at: number): number {
  const { flip: half } = TIMES.act;
  const edgeOn = swap(shot, change, shot.tween(change.old, { turn: 0 }, at, half, 'sine.in'));
  change.next.turn = 0;
  shot.effect(edgeOn, TIMINGS.sparks, burst(change.cell, change.hue, 6));
  return shot.tween(change.next, { turn: 1 }, edgeOn, half, 'sine.out');
}

/** New coins send the counter back to `left`. */
export function resetCounter(shot: Shot, from: Position, left: number, at: number): number {
  const { lamps } = respinScene(shot.scene);
  const arrived = shot.effect(at, TIMES.respin.reset, flight(undefined, from, 'counter'));
  shot.set(lamps, { value: left }, arrived);
  shot.cue(arrived, RESET);
  return shot.pulse(lamps, arrived, 1.2, TIMINGS.pulse * 1.5);
}

/** Raises the plaque by each coin's gain, so long after the coin has changed. A collector only moves value, and raises nothing. */
export function addUp(shot: Shot, changes: readonly Change[], delay: number): void {
  const { before, after } = shot.context;
  if (after.shown.withheld || changes.some(({ gain }) => gain < 0)) return;
  // Before the respins, the plaque has the last spin's win.
  let value = before.holdAndWin ? before.shown.plaque : 0;
  for (const { gain, at = 0 } of changes.toSorted((one, other) => (one.at ?? 0) - (other.at ?? 0))) {
    value = Math.min(after.shown.plaque, value + gain);
    shot.set(shot.scene.plaque, { value }, at + delay);
  }
}

/** Brings the value held, the coins still needed and the ladder to what the board holds after this event. */
export function updateMeters(shot: Shot, at: number): void {
  const { scene, context } = shot;
  const { config, before, after } = context;
  if (after.shown.plaque !== before.shown.plaque || after.shown.withheld !== before.shown.withheld)
    credit(shot, at, TIMINGS.pulse, 1.15);
  const shown = respinScene(scene).goal;
  const goal = goalOf(config, after.holdAndWin);
  shot.set(shown, goal, at);
  if (goal.value !== shown.value) shot.pulse(shown, at, 1.12);
  prizeLadder(config, after).forEach(({ lit }, index) => {
    const tier = scene.prizes[index];
    if (!tier || tier.lit === lit) return;
    shot.tween(tier, { lit }, at, TIMINGS.dim);
    if (lit) shot.pulse(tier, at, 1.2, TIMINGS.pulse * 2);
  });
}
