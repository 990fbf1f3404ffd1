import type { EventOf, Position, Win } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import {
  configAt,
  isAnnounced,
  mechanicsOf,
  stageNeeds,
  symbolStyle,
} from '../../mechanic/client/registry.ts';
import type { View } from '../../store/view.ts';
import { isGain } from '../../store/win-tiers.ts';
import { flight } from '../effects/labels.ts';
import { AMOUNT, leavingLabel, struckLabel, winLabel } from '../effects/win-label.ts';
import { SHARED_WINDOW } from '../layout.ts';
import { outlinesOf } from '../scene.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { strikeTimes, strikeWins } from './factors.ts';
import { chase, credit, spotlight, winners } from './lights.ts';

/** An amount is printed at the foot of a cell, so that the symbol can be seen to act. */
const LABEL_DROP = 0.38;

/** How far down the board a place is, in usual cells. Like rows of unlike reels need not stand level. */
function levelOf(config: PublicConfig, { cells }: View, { col, row }: Position): number {
  const { rows, heights, weights } = config.board;
  const own = cells[col]?.length ?? rows;
  if (weights) return ((row + 0.5) / own) * rows * SHARED_WINDOW.wide;
  return heights && !stageNeeds(config).levelRows ? row + (rows - own) / 2 : row;
}

/**
 * The winning cell nearest the middle of its group that is clear of the amounts already printed, if there is one.
 * A cell where the amount would hide a badge comes last, and those that the win's style asks for come first.
 */
function placeFor(
  whole: PublicConfig,
  view: View,
  win: Win,
  taken: readonly Position[],
): Position | undefined {
  const config = configAt(whole, view);
  const { cells } = win;
  const { labelCells, note } = mechanicsOf(config).wins.get(win.type) ?? {};
  const wanted = labelCells?.(win, view) ?? [];
  // In cells. With a note and a sum, an amount stands under two tags.
  const wide = Math.max(2, view.cells.length / 3);
  const tall = note && view.wins.some(({ factors }) => factors) ? 1.5 : 0.5;
  const hasBadge = (col: number, row: number): boolean =>
    symbolStyle(config, view.cells[col]?.[row]?.symbol ?? '').badge !== undefined;
  const level = (at: Position): number => levelOf(config, view, at);
  const mean = (of: (at: Position) => number): number =>
    cells.reduce((sum, at) => sum + of(at), 0) / cells.length;
  const middle = { col: mean(({ col }) => col), row: mean(level) };
  const away = ({ col, row }: Position): number =>
    Math.hypot(col - middle.col, level({ col, row }) - middle.row) +
    (hasBadge(col, row) || hasBadge(col, row + 1) ? cells.length : 0);
  return [wanted, cells]
    .flatMap((each) => each.toSorted((one, other) => away(one) - away(other)))
    .map(({ col, row }) => ({ col, row: row + LABEL_DROP }))
    .find(
      ({ col, row }) =>
        !taken.some(
          (each) => Math.abs(level(each) - level({ col, row })) < tall && Math.abs(each.col - col) < wide,
        ),
    );
}

/** Where each amount stands. If there is no room for all, the multiplied ones have it first. */
function placesOf(config: PublicConfig, view: View, wins: readonly Win[]): Map<Win, Position> {
  const places = new Map<Win, Position>();
  for (const win of wins.toSorted(
    (one, other) => (other.factors?.length ?? 0) - (one.factors?.length ?? 0),
  )) {
    const place = placeFor(config, view, win, [...places.values()]);
    if (place) places.set(win, place);
  }
  return places;
}

/** Whether any of the amounts has a tag to be read. */
function hasTags(config: PublicConfig, wins: readonly Win[]): boolean {
  return wins.some(({ type, factors }) => factors || mechanicsOf(config).wins.get(type)?.note);
}

function mostShown({ shown, total }: View): number | undefined {
  return shown.withheld ? undefined : total;
}

/** Shows each amount, lets its factors strike it, and flies it to the plaque. Returns how much longer factors and notes made that. */
function showAmounts(shot: Shot, wins: readonly Win[], pace: 'quick' | 'full'): number {
  const { config, after } = shot.context;
  const { label, fly, arrive, length } = TIMINGS.wins[pace];
  const factorPace = TIMINGS.wins.factors[pace];
  const places = placesOf(config, after, wins);
  const strikes = strikeTimes(wins, factorPace);
  const isTagged = hasTags(config, wins);
  // A quick win has no time to wait, so it stays to be read and only a comet leaves.
  const stays = isTagged && pace === 'quick';
  const told = Math.max(label, ...strikes.values());
  const leave = Math.max(fly, told + (isTagged && !stays ? TIMINGS.wins.read : 0));
  const delay = stays ? 0 : leave - fly;
  const most = mostShown(after);
  for (const [win, place] of places) {
    const changes = (win.factors ?? []).map(({ by }) => strikes.get(by) ?? leave).sort((a, b) => a - b);
    [label, ...changes].forEach((at, struck) => {
      const paint = winLabel(win, struck, place, most);
      const until = changes[struck] ?? (stays ? length : leave);
      shot.effect(at, until - at, struck > 0 ? struckLabel(paint) : paint);
    });
    const amount = most === undefined || stays ? undefined : Math.min(win.amount, most);
    shot.effect(leave, arrive + delay - leave, flight(amount, place, 'plaque', { ...AMOUNT, hue: win }));
  }
  strikeWins(shot, wins, places, strikes, factorPace);
  return delay;
}

/** For the shot that takes quick wins off the board: amounts that have a tag stand on in it, and then shrink away. */
export function keepAmounts(shot: Shot): void {
  const { config, before } = shot.context;
  const wins = before.wins.filter((win) => !isAnnounced(config, win));
  if (!hasTags(config, wins) || wins.length < before.wins.length) return;
  for (const [win, place] of placesOf(config, before, wins)) {
    const paint = winLabel(win, win.factors?.length ?? 0, place, mostShown(before));
    shot.effect(0, TIMINGS.wins.read, leavingLabel(paint));
  }
}

/** All the wins at once: each symbol acts, and the amounts go to the plaque. Those with banners of their own follow. */
export function showWins(shot: Shot, { wins, total }: EventOf<'wins'>): void {
  const { scene, context } = shot;
  const { config, before, after, cost } = context;
  const ordinary = wins.filter((win) => !isAnnounced(config, win));
  const pace = stageNeeds(config).quickWins ? 'quick' : 'full';
  const { act, fly, arrive, length } = TIMINGS.wins[pace];
  const gain = isGain(total, before.features.length > 0 ? 1 : cost, after.unit);

  shot.cue(0, gain ? 'win' : 'smallWin', before.chain);
  spotlight(shot, winners(shot), 0);
  scene.outlines = outlinesOf(config, wins).map((outline) => ({ ...outline, reach: 0 }));
  shot.tween(scene.outlines, { reach: 1 }, 0, TIMINGS.wins.outline, 'sine.inOut');
  const { stagger } = TIMINGS.wins;
  for (const piece of new Set(shot.piecesAt(winners(shot)))) {
    const start = (stagger * (piece.col + piece.row / scene.rows)) / scene.pieces.length;
    shot.act([piece], 'win', start, act - stagger * 0.8);
  }

  const delay = showAmounts(shot, ordinary, pace);
  shot.tween(scene.plaque, { alpha: 1, charge: Number(after.shown.withheld) }, fly + delay, TIMINGS.dim);
  let over = delay + (ordinary.length < wins.length ? act : arrive);
  for (const win of wins) over = mechanicsOf(config).wins.get(win.type)?.announce?.(shot, win, over) ?? over;
  over = credit(shot, over, length - arrive);
  if (gain) chase(shot, 0, over);
}

/** After a round, each win has a turn with its own outline and amount. The shot plays round and round. */
export function showAfterglow(shot: Shot): void {
  const { scene, context } = shot;
  const { wins, total } = context.before;
  const { pause, turn } = TIMINGS.afterglow;
  wins.forEach((win, index) => {
    const at = pause + index * turn;
    const place = placeFor(context.config, context.after, win, []);
    for (const outline of scene.outlines)
      shot.tween(outline, { alpha: Number(outline.win === win) }, at, TIMINGS.dim);
    shot.act(shot.piecesAt(win.cells), 'win', at, TIMINGS.wins.full.act);
    if (place) shot.effect(at, turn - TIMINGS.dim, winLabel(win, win.factors?.length ?? 0, place, total));
  });
  if (wins.length > 0) shot.tween(scene.outlines, { alpha: 1 }, shot.end, TIMINGS.dim);
}
