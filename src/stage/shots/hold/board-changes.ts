import type { EventOf } from '../../../engine/events.ts';
import { caption } from '../../effects/labels.ts';
import { burst } from '../../effects/sparks.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';
import { spotlight } from '../lights.ts';
import { flip, prepare, takeStock } from './moves.ts';

/** Face-down coins swell together, and turn over together. */
export function showReveal(shot: Shot, { coins }: EventOf<'reveal'>): void {
  const { shudder, hold } = TIMINGS.reveal;
  const changes = prepare(shot, coins);
  const lit = spotlight(shot, coins, 0);
  const turning = lit + shudder;
  shot.cue(lit, 'tease');
  shot.cue(turning, 'flip');
  for (const change of changes) {
    shot.tween(change.old, { scale: 1.2, flash: 0.5 }, lit, shudder, 'sine.in');
    change.next.scale = 1.2;
    shot.tween(change.next, { scale: 1 }, flip(shot, change, turning), hold / 2, 'sine.inOut');
  }
  takeStock(shot, turning + TIMINGS.act.flip * 2);
  spotlight(shot, [], turning + hold);
}

/** The frame opens by a row while the board rescales. Coins and factors move together. */
export function showExpand(shot: Shot, { edge, rows }: EventOf<'expand'>): void {
  const { scene } = shot;
  const { open, rest } = TIMINGS.expand;
  const ease = 'power2.inOut';
  shot.cue(0, 'grow');
  shot.tween(scene, { rows }, 0, open, ease);
  if (edge === 'top') {
    scene.sockets.shift = -1;
    shot.tween(scene.sockets, { shift: 0 }, 0, open, ease);
    for (const each of [...scene.pieces.flat(), ...scene.factors])
      shot.tween(each, { row: each.row + 1 }, 0, open, ease);
  }
  takeStock(shot, open);
  const row = edge === 'top' ? 0 : rows - 1;
  scene.pieces.forEach((_, col) => {
    shot.effect(
      open * 0.85 + col * TIMINGS.respin.diagonalGap,
      TIMINGS.sparks,
      burst({ col, row }, undefined, 6),
    );
  });
  const middle = { col: (scene.pieces.length - 1) / 2, row: row + 0.6 };
  shot.effect(
    open * 0.8,
    open * 0.5 + rest,
    caption((words) => words.newRow, middle, 0xffffff),
  );
}
