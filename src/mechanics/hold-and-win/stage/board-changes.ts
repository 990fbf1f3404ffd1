import { burst, caption, type EventOf, type Shot, spotlight, TIMINGS } from '../../../mechanic/client.ts';
import { FLIP, GROW } from '../sounds.ts';
import { words } from '../text/en.ts';
import { flip, prepare, updateMeters } from './moves.ts';
import { respinScene } from './scene.ts';
import { TIMES } from './timings.ts';

/** Face-down coins swell together, and turn over together. */
export function showReveal(shot: Shot, { coins }: EventOf<'reveal'>): void {
  const { shudder, linger } = TIMES.reveal;
  const changes = prepare(shot, coins);
  const lit = spotlight(shot, coins, 0);
  const turning = lit + shudder;
  shot.cue(lit, 'tease');
  shot.cue(turning, FLIP);
  for (const change of changes) {
    shot.tween(change.old, { scale: 1.2, flash: 0.5 }, lit, shudder, 'sine.in');
    change.next.scale = 1.2;
    shot.tween(change.next, { scale: 1 }, flip(shot, change, turning), linger / 2, 'sine.inOut');
  }
  updateMeters(shot, turning + TIMES.act.flip * 2);
  spotlight(shot, [], turning + linger);
}

/** The frame opens by a row while the board rescales. Coins and factors move together. */
export function showExpand(shot: Shot, { edge, rows }: EventOf<'expand'>): void {
  const { scene } = shot;
  const { open, rest } = TIMES.expand;
  const { sockets, factors } = respinScene(scene);
  const ease = 'power2.inOut';
  shot.cue(0, GROW);
  shot.tween(scene, { rows }, 0, open, ease);
  if (edge === 'top') {
    sockets.shift = -1;
    shot.tween(sockets, { shift: 0 }, 0, open, ease);
    for (const each of [...scene.pieces.flat(), ...factors])
      shot.tween(each, { row: each.row + 1 }, 0, open, ease);
  }
  updateMeters(shot, open);
  const row = edge === 'top' ? 0 : rows - 1;
  scene.pieces.forEach((_, col) => {
    shot.effect(
      open * 0.85 + col * TIMES.respin.diagonalGap,
      TIMINGS.sparks,
      burst({ col, row }, undefined, 6),
    );
  });
  const middle = { col: (scene.pieces.length - 1) / 2, row: row + 0.6 };
  shot.effect(
    open * 0.8,
    open * 0.5 + rest,
    caption((text) => words(text).newRow, middle, 0xffffff),
  );
}
