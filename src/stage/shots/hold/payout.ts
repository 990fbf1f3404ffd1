import type { EventOf } from '../../../engine/events.ts';
import { announce } from '../../effects/banner.ts';
import { flight, label } from '../../effects/labels.ts';
import { burst, shower } from '../../effects/sparks.ts';
import { coinTint } from '../../paint/coins.ts';
import { includes } from '../../scene.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';
import { cheer, credit } from '../wins.ts';
import { relightLadder } from './moves.ts';

export function showFullBoard(shot: Shot, { tier, amount, spinWin }: EventOf<'fullBoard'>): void {
  const { jackpot: length } = TIMINGS.banner;
  for (const { col, row } of shot.scene.pieces.flat()) {
    const at = (col + row) * TIMINGS.act.gap;
    cheer(shot, [{ col, row }], at, TIMINGS.respin.lock, 1.2);
    shot.effect(at, TIMINGS.tumble.sparks, burst({ col, row }, undefined, 2));
  }
  shot.cue(0, 'feature');
  relightLadder(shot, shot.duration);
  if (amount === 0) return;
  shot.cue(shot.duration, 'jackpot');
  const over = announce(shot, shot.duration, length, {
    above: (words) => words.fullBoard,
    reading: () => amount,
    ...(tier !== undefined && { below: (words) => `${tier} ${words.jackpot}` }),
    behind: shower(length),
  });
  credit(shot, spinWin, shot.effect(over, TIMINGS.win.fly, flight(amount, 'board', 'plaque')));
}

/** The count-up: each coin lights, takes its cell's factor, and sends its prize to the plaque. */
export function showSettle(shot: Shot, { prizes }: EventOf<'settle'>): void {
  const { scene, setting } = shot;
  const { arc, gap, fastestGap, factor: factorPause } = TIMINGS.settle;
  let at: number = TIMINGS.win.pause;
  shot.tween(scene.plaque, { alpha: 1 }, 0, at);
  prizes.forEach(({ col, row, amount, factor, spinWin }, index) => {
    const cell = { col, row };
    const [piece] = shot.piecesAt([cell]);
    if (!piece) throw new Error('A prize lies off the board.');
    const hue = coinTint(setting.config, piece.cell.coin) ?? piece.cell;
    const rung = scene.rungs.findIndex((each) => 'tier' in each && each.tier === piece.cell.coin?.tier);
    const tier = scene.rungs[rung];
    cheer(shot, [cell], at, gap, 1.25);
    if (tier) {
      shot.pulse(tier, at, 1.18, arc);
      shot.cue(at, 'win', scene.rungs.length - rung);
      at = shot.effect(at, arc, flight(tier.amount, { rung }, cell, { hue }));
    }
    const badge = scene.factors.find((each) => factor > 1 && includes([each], cell));
    if (badge) {
      const struck = shot.pulse(badge, at, 1.9, factorPause * 0.7);
      shot.cue(struck, 'strike');
      shot.effect(struck, TIMINGS.tumble.sparks, burst(cell, hue, 10, 1.3));
      at = shot.effect(struck, factorPause, label(amount, cell));
    }
    shot.tween(piece, { dim: 0.7 }, at, gap);
    const arrived = shot.effect(at, arc, flight(amount, cell, 'plaque', { size: 0.42, hue }));
    shot.set(scene.plaque, { value: spinWin }, arrived);
    shot.pulse(scene.plaque, arrived, 1.14, fastestGap);
    shot.cue(arrived, 'add', index);
    at += Math.max(fastestGap, gap * 0.93 ** index);
  });
  const counted = shot.duration + TIMINGS.win.pause;
  for (const piece of scene.pieces.flat()) shot.tween(piece, { dim: 0 }, counted, TIMINGS.win.dim);
}
