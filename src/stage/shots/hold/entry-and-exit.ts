import type { EventOf } from '../../../engine/events.ts';
import { announce } from '../../effects/banner.ts';
import { piecesOf } from '../../scene.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';
import { showSummary, showTrigger } from '../feature.ts';
import { spotlight } from '../wins.ts';
import { prepare, relightLadder, stamp, swap } from './moves.ts';

/** The coins that earned it are shown, and behind the banner the reels become sockets. */
export function startRespins(shot: Shot, { coins, respins, bought }: EventOf<'respinsStart'>): void {
  const { scene } = shot;
  const { feature, enter } = TIMINGS.banner;
  const symbols = scene.pieces.flat();
  const at = showTrigger(shot, bought ? [] : coins);
  const changes = prepare(shot, coins);
  const over = announce(shot, at, feature, {
    above: (words) => words.youWon,
    reading: () => String(respins),
    below: (words) => words.respins,
  });
  const changing = spotlight(shot, [], at + enter);
  for (const piece of symbols) {
    if (bought || !piece.cell.coin) shot.tween(piece, { alpha: 0 }, changing, enter);
  }
  Object.assign(scene.lamps, { value: respins, of: respins });
  shot.tween(scene.plaque, { alpha: 0 }, at, enter);
  shot.tween(scene.sockets, { alpha: 1 }, changing, enter);
  shot.tween(scene, { mood: 1 }, changing, feature / 2, 'sine.inOut');
  shot.tween(scene.lamps, { alpha: 1 }, over - enter, enter);

  if (!bought) for (const change of changes) swap(shot, change, changing);
  changes.forEach((change, index) => {
    const locked = over + index * TIMINGS.act.gap;
    stamp(shot, change, locked);
    shot.cue(locked, 'lock', index);
  });
  relightLadder(shot, over);
}

/** Behind the summary, the board shrinks back to the reels that started it. */
export function endRespins(shot: Shot, { win }: EventOf<'respinsEnd'>): void {
  const { scene, setting } = shot;
  const { enter } = TIMINGS.banner;
  const covered = showSummary(shot, win);
  for (const each of [...scene.pieces.flat(), ...scene.factors, scene.lamps])
    shot.tween(each, { alpha: 0 }, covered, enter);
  relightLadder(shot, covered);
  const shrunk = shot.tween(
    scene,
    { rows: setting.after.cells[0]?.length ?? scene.rows },
    covered + enter,
    enter,
    'sine.inOut',
  );
  shot.tween(scene.sockets, { alpha: 0 }, shrunk, enter);
  for (const piece of piecesOf(setting.after.cells).flat()) {
    piece.alpha = 0;
    scene.pieces[piece.col]?.push(piece);
    shot.tween(piece, { alpha: 1 }, shrunk, enter);
  }
}
