import type { Cell, Position } from '../../engine/events.ts';
import { toAmount } from '../../engine/money.ts';
import { isBigWin, isGain } from '../../store/win-tiers.ts';
import { announce } from '../effects/banner.ts';
import type { Phrase } from '../effects/labels.ts';
import { burst, shake } from '../effects/sparks.ts';
import { transition } from '../effects/transition.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { chase, spotlight } from './lights.ts';

// How any feature begins and ends.

const { close, card, open } = TIMINGS.transition;

/** Shows the symbols that earned a feature. A bought one has none. */
export function showTrigger(shot: Shot, cells: readonly Position[]): number {
  if (cells.length === 0) return 0;
  const pieces = shot.piecesAt(cells);
  spotlight(shot, [...cells, ...shot.context.before.wins.flatMap((win) => win.cells)], 0);
  shot.cue(0, 'feature');
  chase(shot, 0, TIMINGS.trigger);
  for (const { col, row, cell } of pieces)
    shot.effect(0, TIMINGS.trigger, burst({ col, row }, cell, 10, 1.4));
  return shot.act(pieces, 'win', 0, TIMINGS.trigger);
}

/** Covers the screen for so long, and opens it on the world of the view after. Returns when it is covered. */
function changeWorld(shot: Shot, at: number, stay: number): number {
  const { scene, context } = shot;
  const { features, multiplier } = context.after;
  const inFeature = Number(features.length > 0);
  const covered = at + close;
  shot.cue(at, 'transition');
  shot.cue(covered + stay, 'reveal');
  shot.effect(at, close + stay + open, transition(close + stay + open));
  shot.effect(covered, TIMINGS.land.shake, shake(1));
  shot.set(scene, { covered: 1, shade: 0, featureBackdrop: inFeature, inFeature }, covered);
  shot.set(scene.crest, { alpha: Number(multiplier !== null) }, covered);
  shot.set(scene, { covered: 0 }, covered + stay);
  shot.set(scene.pieces.flat(), { glow: 0, dim: 0 }, covered);
  shot.set([scene.plaque, ...scene.outlines], { alpha: 0 }, covered);
  return covered;
}

/** What the card at the start of a feature shows. */
export interface Card {
  cell: Cell | undefined;
  title: Phrase;
  /** The feature's rule, in one line. */
  rule: Phrase;
  bought: boolean;
}

/** Changes the world behind a card. Returns when the board is out of sight. */
export function enterFeature(shot: Shot, at: number, { cell, title, rule, bought }: Card): number {
  const covered = changeWorld(shot, at, card);
  announce(shot, covered, card, ({ pictures, text }) => ({
    emblem: pictures.largePicture('banners/feature'),
    cell,
    title: title(text),
    words: bought ? text.stage.bonusBegins : text.stage.bonusWon,
    note: rule(text),
    size: 0.94,
  }));
  return covered;
}

/** Goes back to the base game, and says what was won unless a big win is about to. Returns when the board is out of sight. */
export function leaveFeature(shot: Shot, win: number, note?: Phrase): number {
  const { after, cost, config } = shot.context;
  const isLeftUntold =
    isBigWin(after.total, cost, after.unit) || after.total >= toAmount(config.max_win, after.unit);
  const stay = isLeftUntold ? TIMINGS.dim : TIMINGS.banner.summary;
  const covered = changeWorld(shot, TIMINGS.featureGap, stay);
  if (isLeftUntold) return covered;
  const gain = isGain(win, cost, after.unit);
  if (gain) shot.cue(covered, 'summary');
  announce(shot, covered, stay, ({ pictures, text }) => ({
    emblem: pictures.part('banner'),
    isSignboard: true,
    title: text.stage.featureWin,
    reading: win,
    note: note?.(text),
    size: 0.9,
    isPlain: !gain,
  }));
  return covered;
}
