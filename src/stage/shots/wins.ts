import type { EventOf, Position, Win } from '../../engine/events.ts';
import { isGain } from '../../store/win-tiers.ts';
import { flight, label } from '../effects/labels.ts';
import { burst } from '../effects/sparks.ts';
import { rungsOf } from '../ladder.ts';
import { paylinesOf } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { announceJackpot } from './jackpot.ts';
import { chase, credit, spotlight, winners } from './lights.ts';

/** An amount is printed at the foot of a cell, so that the symbol can be seen to act. */
const LABEL_DROP = 0.38;
const AMOUNT = { size: 0.44 };

/** The winning cell nearest the middle of its group that is clear of the amounts already printed, if there is one. */
function placeFor({ cells }: Win, taken: readonly Position[]): Position | undefined {
  const mean = (axis: keyof Position): number => cells.reduce((sum, at) => sum + at[axis], 0) / cells.length;
  const middle = { col: mean('col'), row: mean('row') };
  const away = ({ col, row }: Position): number => Math.hypot(col - middle.col, row - middle.row);
  return cells
    .toSorted((one, other) => away(one) - away(other))
    .map(({ col, row }) => ({ col, row: row + LABEL_DROP }))
    .find(({ col, row }) => !taken.some((each) => each.row === row && Math.abs(each.col - col) < 2));
}

/** All the wins at once: each symbol acts, and the amounts go to the plaque. A jackpot follows with its banner. */
export function showWins(shot: Shot, { wins, total }: EventOf<'wins'>): void {
  const { scene, setting } = shot;
  const { config, before, after, cost, chain } = setting;
  const ordinary = wins.filter(({ type }) => type !== 'jackpot');
  const jackpots = wins.filter(({ type }) => type === 'jackpot');
  const {
    act,
    label: labelled,
    fly,
    arrive,
    length,
  } = TIMINGS.wins[config.features.tumble ? 'quick' : 'full'];
  const gain = isGain(total, before.free ? 1 : cost);

  shot.cue(0, gain ? 'win' : 'smallWin', chain);
  spotlight(shot, winners(shot), 0);
  scene.paylines = paylinesOf(wins).map((payline) => ({ ...payline, reach: 0 }));
  shot.tween(scene.paylines, { reach: 1 }, 0, TIMINGS.wins.lineDraw, 'sine.inOut');
  const { stagger } = TIMINGS.wins;
  for (const piece of new Set(shot.piecesAt(winners(shot)))) {
    const start = (stagger * (piece.col + piece.row / scene.rows)) / scene.pieces.length;
    shot.act([piece], 'win', start, act - stagger * 0.8);
  }

  const taken: Position[] = [];
  for (const win of ordinary) {
    const place = placeFor(win, taken);
    if (!place) continue;
    taken.push(place);
    const amount = after.shown.withheld ? undefined : Math.min(win.amount, total);
    if (amount !== undefined) shot.effect(labelled, fly - labelled, label(amount, place, AMOUNT));
    shot.effect(fly, arrive - fly, flight(amount, place, 'plaque', { ...AMOUNT, hue: win }));
  }
  shot.tween(scene.plaque, { alpha: 1, charge: Number(after.shown.withheld) }, fly, TIMINGS.dim);
  let over: number = jackpots.length > 0 ? act : arrive;
  for (const jackpot of jackpots) over = showJackpot(shot, jackpot, over);
  over = credit(shot, over, length - arrive);
  if (gain) chase(shot, 0, over);
}

function showJackpot(shot: Shot, win: Win, start: number): number {
  const { scene, setting } = shot;
  const { fly } = TIMINGS.multiplier;
  let at = start;
  win.cells.forEach((cell, index) => {
    shot.act(shot.piecesAt([cell]), 'land', at, TIMINGS.land.act);
    shot.effect(at, TIMINGS.sparks, burst(cell, win, 6, 0.8));
    shot.cue(at, 'trigger', index);
    at += TIMINGS.act.gap;
  });
  const rung = rungsOf(setting.config, { wins: [win] }).findIndex(({ lit }) => lit);
  shot.tween(scene, { mood: 1 }, at, fly);
  // The meter has it as soon as the banner does.
  if (win === setting.after.wins.findLast(({ type }) => type === 'jackpot'))
    credit(shot, at + TIMINGS.pulse + fly);
  at = announceJackpot(shot, at, { rung, amount: win.amount, cell: win, title: ({ jackpot }) => jackpot });
  shot.tween(scene, { mood: Number(setting.after.free !== null) }, at, fly);
  return shot.effect(at, fly, flight(undefined, 'board', 'plaque', { hue: win }));
}

/** After a round, each win has a turn with its own line and amount. The shot plays round and round. */
export function showAfterglow(shot: Shot): void {
  const { scene, setting } = shot;
  const { wins, total } = setting.before;
  const { pause, turn } = TIMINGS.afterglow;
  wins.forEach((win, index) => {
    const at = pause + index * turn;
    const place = placeFor(win, []);
    for (const payline of scene.paylines)
      shot.tween(payline, { alpha: Number(payline.line === win.line) }, at, TIMINGS.dim);
    shot.act(shot.piecesAt(win.cells), 'win', at, TIMINGS.wins.full.act);
    if (place) shot.effect(at, turn - TIMINGS.dim, label(Math.min(win.amount, total), place, AMOUNT));
  });
  if (wins.length > 0) shot.tween(scene.paylines, { alpha: 1 }, shot.end, TIMINGS.dim);
}
