import type { EventOf } from '../../../engine/events.ts';
import { flight } from '../../effects/labels.ts';
import { piecesOf } from '../../scene.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';
import { enterFeature, leaveFeature, showTrigger } from '../feature.ts';
import { addUp, prepare, stamp, swap, takeStock } from './moves.ts';

/** The coins that earned it are shown, the reels become sockets behind the card, and the coins lock one by one. */
export function startRespins(shot: Shot, { coins, respins, bought }: EventOf<'respinsStart'>): void {
  const { scene, setting } = shot;
  const symbols = scene.pieces.flat();
  const changes = prepare(shot, coins);
  const covered = enterFeature(shot, showTrigger(shot, bought ? [] : coins), {
    cell: (changes.find(({ next }) => next.cell.coin?.kind === 'cash') ?? changes[0])?.next.cell,
    title: (words) => words.respinCount(respins),
    rule: (words) => words.respinRule(respins),
    bought,
  });
  const opened = shot.end;
  shot.set(symbols, { alpha: 0 }, covered);
  shot.set(scene.sockets, { alpha: 1 }, covered);
  shot.set(scene.lamps, { alpha: 1, value: respins, of: respins }, covered);

  if (!bought) for (const change of changes) swap(shot, change, covered);
  let counted = opened;
  changes.forEach((change, index) => {
    const locked = opened + index * TIMINGS.act.gap;
    stamp(shot, change, locked);
    shot.cue(locked, 'lock', index);
    counted = shot.effect(
      locked,
      TIMINGS.respin.reset,
      flight(undefined, change.cell, 'plaque', { hue: change.hue }),
    );
  });
  const { plaque, meter } = setting.after.shown;
  shot.set(scene, { banked: meter - plaque }, covered + 1);
  shot.set(scene.plaque, { alpha: 1, value: 0 }, covered + 1);
  addUp(shot, changes, TIMINGS.respin.reset - 1);
  takeStock(shot, counted);
}

/** Behind the transition, the board goes back to the reels and coins that started it. */
export function endRespins(shot: Shot, { win }: EventOf<'respinsEnd'>): void {
  const { scene, setting } = shot;
  const { cells } = setting.after;
  const covered = leaveFeature(shot, win);
  shot.set(
    [...scene.pieces.flat(), ...scene.factors, scene.lamps, scene.goal, scene.sockets],
    { alpha: 0 },
    covered,
  );
  shot.set(scene.rungs, { lit: 0 }, covered);
  shot.set(scene, { rows: cells[0]?.length ?? scene.rows }, covered);
  for (const piece of piecesOf(cells).flat()) {
    scene.pieces[piece.col]?.push(piece);
    shot.limit(piece, 'from', covered);
  }
}
