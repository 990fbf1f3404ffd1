import type { EventOf, Position, Win } from '../../engine/events.ts';
import { isGain } from '../../store/win-tiers.ts';
import { announce } from '../effects/banner.ts';
import { flight, label } from '../effects/labels.ts';
import { burst, chase, shower } from '../effects/sparks.ts';
import { rungsOf } from '../ladder.ts';
import { includes, paylinesOf } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

/** Lights these cells and dims the rest. With no cells, the board goes back to plain. */
export function spotlight(shot: Shot, cells: readonly Position[], at: number): number {
  const { scene } = shot;
  const any = cells.length > 0;
  for (const piece of scene.pieces.flat()) {
    const lit = includes(cells, piece);
    shot.tween(piece, { glow: Number(lit), dim: Number(any && !lit) }, at, TIMINGS.win.dim);
  }
  return shot.tween(scene, { shade: Number(any) }, at, TIMINGS.win.dim);
}

export function cheer(
  shot: Shot,
  cells: readonly Position[],
  at: number,
  length: number,
  scale = 1.16,
): number {
  for (const piece of shot.piecesAt(cells)) {
    shot.pulse(piece, at, scale, length);
    shot.tween(piece, { flash: 0 }, shot.tween(piece, { flash: 0.45 }, at, length * 0.4), length * 0.6);
  }
  return at + length;
}

/** Brings the plaque to an amount. */
export function credit(shot: Shot, value: number, at: number): number {
  const { plaque } = shot.scene;
  shot.set(plaque, { alpha: 1, value }, at);
  shot.cue(at, 'add', shot.setting.chain);
  return shot.pulse(plaque, at);
}

/** The winning cell nearest the middle of its group, where the amount is printed. */
function heart({ cells }: Win): Position {
  const mean = (axis: keyof Position): number => cells.reduce((sum, at) => sum + at[axis], 0) / cells.length;
  const away = ({ col, row }: Position): number => Math.hypot(col - mean('col'), row - mean('row'));
  return cells.reduce((best, at) => (away(at) < away(best) ? at : best), cells[0] ?? { col: 0, row: 0 });
}

export function showWins(shot: Shot, { wins, spinWin, total }: EventOf<'wins'>): void {
  const { before, cost, chain } = shot.setting;
  const jackpots = wins.filter(({ type }) => type === 'jackpot');
  const ordinary = wins.filter(({ type }) => type !== 'jackpot');
  // The plaque holds a jackpot back until it has been announced.
  let shown = jackpots.reduce((rest, { amount }) => rest - amount, spinWin);
  let at = 0;
  if (ordinary.length > 0) {
    const gain = isGain(total, before.free ? 1 : cost);
    shot.cue(0, gain ? 'win' : 'smallWin', chain);
    const onLines = ordinary.some(({ line }) => line !== undefined);
    at = onLines ? showLines(shot, ordinary, shown) : showTogether(shot, ordinary, shown);
    if (gain) shot.effect(0, at, chase(at));
  }
  for (const jackpot of jackpots) {
    shown += jackpot.amount;
    at = showJackpot(shot, jackpot, shown, at);
  }
  if (jackpots.length === 0) return;
  spotlight(
    shot,
    wins.flatMap(({ cells }) => cells),
    at,
  );
  for (const payline of shot.scene.paylines) shot.tween(payline, { alpha: 1 }, at, TIMINGS.win.dim);
}

function showTogether(shot: Shot, wins: readonly Win[], spinWin: number): number {
  const { swell, hold, fly } = TIMINGS.win;
  const cells = wins.flatMap((win) => win.cells);
  const lit = spotlight(shot, cells, 0);
  cheer(shot, cells, lit / 2, swell * 2);
  for (const win of wins) {
    const shown = shot.effect(lit, hold + swell, label(win.amount, heart(win)));
    shot.effect(shown, fly, flight(win.amount, heart(win), 'plaque', { hue: win }));
  }
  return credit(shot, spinWin, lit + hold + swell + fly);
}

/** Draws all the lines, then gives each a turn of its own with its amount, then shows them all again. */
function showLines(shot: Shot, wins: readonly Win[], spinWin: number): number {
  const { dim, lineDraw, lineTurn, allTurns, swell, fly, pause } = TIMINGS.win;
  const { scene } = shot;
  const cells = wins.flatMap((win) => win.cells);
  scene.paylines = paylinesOf(wins).map((payline) => ({ ...payline, reach: 0 }));
  spotlight(shot, cells, 0);
  for (const payline of scene.paylines) shot.tween(payline, { reach: 1 }, dim / 2, lineDraw, 'sine.inOut');

  const several = wins.length > 1;
  const turn = Math.max(swell * 2, Math.min(lineTurn, allTurns / wins.length));
  let at = dim / 2 + lineDraw + (several ? pause : 0);
  let counted = scene.plaque.value;
  wins.forEach((win, index) => {
    spotlight(shot, win.cells, at);
    for (const payline of scene.paylines)
      shot.tween(payline, { alpha: Number(payline.line === win.line) }, at, dim);
    cheer(shot, win.cells, at, swell * 2);
    at = shot.effect(at, turn, label(win.amount, heart(win)));
    counted = index === wins.length - 1 ? spinWin : Math.min(spinWin, counted + win.amount);
    credit(shot, counted, shot.effect(at, fly, flight(win.amount, heart(win), 'plaque', { hue: win })));
  });
  spotlight(shot, cells, at);
  for (const payline of scene.paylines) shot.tween(payline, { alpha: 1 }, at, dim);
  return shot.hold(at + fly + pause);
}

function showJackpot(shot: Shot, win: Win, spinWin: number, start: number): number {
  const { scene, setting } = shot;
  const { dim, fly } = TIMINGS.win;
  const length = TIMINGS.banner.jackpot;
  for (const payline of scene.paylines) shot.tween(payline, { alpha: 0 }, start, dim);
  let at = spotlight(shot, win.cells, start);
  win.cells.forEach((cell, index) => {
    cheer(shot, [cell], at, 420, 1.22);
    shot.effect(at, TIMINGS.tumble.sparks, burst(cell, win, 6, 0.8));
    shot.cue(at, 'trigger', index);
    at += 130;
  });
  const rung = rungsOf(setting.config, { wins: [win] }).findIndex(({ lit }) => lit);
  const won = scene.rungs[rung];
  if (won) {
    shot.tween(won, { lit: 1 }, at, dim);
    at = shot.pulse(won, at, 1.18, 600);
    at = shot.effect(at, TIMINGS.multiplier.fly, flight(win.amount, { rung }, 'board', { hue: win }));
  }
  shot.cue(at, 'jackpot');
  shot.tween(scene, { mood: 1 }, at - TIMINGS.multiplier.fly, TIMINGS.multiplier.fly);
  shot.effect(start, at + length - start, chase(at + length - start));
  at = announce(shot, at, length, {
    above: (words) => words.jackpot,
    reading: () => win.amount,
    behind: shower(length),
  });
  shot.tween(scene, { mood: Number(setting.after.free !== null) }, at, fly);
  return credit(shot, spinWin, shot.effect(at, fly, flight(win.amount, 'board', 'plaque', { hue: win })));
}
