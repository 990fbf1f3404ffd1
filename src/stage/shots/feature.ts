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

/** Shows the symbols that earned a feature. A bought one has none, and a brief one has no fanfare. */
export function showTrigger(shot: Shot, cells: readonly Position[], isBrief = false): number {
  if (cells.length === 0) return 0;
  const pieces = shot.piecesAt(cells);
  spotlight(shot, [...cells, ...shot.context.before.wins.flatMap((win) => win.cells)], 0);
  const length = isBrief ? TIMINGS.brief.trigger : TIMINGS.trigger;
  shot.cue(0, isBrief ? 'win' : 'feature');
  chase(shot, 0, length);
  for (const { col, row, cell } of pieces) shot.effect(0, length, burst({ col, row }, cell, 10, 1.4));
  return shot.act(pieces, 'win', 0, length);
}

/** Takes the stage to the world of the view after, over so long. */
function showWorld(shot: Shot, at: number, length: number): void {
  const { scene, context } = shot;
  const { features, multiplier } = context.after;
  const inFeature = Number(features.length > 0);
  shot.set(scene, { worldChanged: 1 }, at);
  shot.tween(scene, { shade: 0, featureBackdrop: inFeature, inFeature }, at, length);
  shot.tween(scene.crest, { alpha: Number(multiplier !== null) }, at, length);
  shot.tween(scene.pieces.flat(), { glow: 0, dim: 0 }, at, length);
  shot.tween([scene.plaque, ...scene.outlines], { alpha: 0 }, at, length);
}

/** Covers the screen for so long, and opens it on the world of the view after. Returns when it is covered. */
function changeWorld(shot: Shot, at: number, stay: number): number {
  const covered = at + close;
  shot.cue(at, 'transition');
  shot.cue(covered + stay, 'reveal');
  shot.effect(at, close + stay + open, transition(close + stay + open));
  shot.effect(covered, TIMINGS.land.shake, shake(1));
  shot.set(shot.scene, { covered: 1 }, covered);
  shot.set(shot.scene, { covered: 0 }, covered + stay);
  showWorld(shot, covered, 0);
  return covered;
}

/** What the card at the start of a feature shows. */
export interface Card {
  cell: Cell | undefined;
  title: Phrase;
  /** The feature's rule, in one line. */
  rule: Phrase;
  bought: boolean;
  /** Set if the feature is over in a moment. Its card is then small and short, and the board stays in sight. */
  isBrief?: boolean;
}

/** Changes the world behind a card. Returns when the board is out of sight. */
export function enterFeature(shot: Shot, at: number, { cell, title, rule, bought, isBrief }: Card): number {
  const { brief } = TIMINGS;
  const covered = isBrief ? at + brief.fade : changeWorld(shot, at, card);
  if (isBrief) {
    shot.cue(at, 'reveal');
    showWorld(shot, at, brief.fade);
  }
  announce(shot, isBrief ? at : covered, isBrief ? brief.card : card, ({ pictures, text }) => ({
    emblem: pictures.largePicture('banners/feature'),
    cell,
    title: title(text),
    words: bought ? text.stage.bonusBegins : text.stage.bonusWon,
    note: rule(text),
    size: isBrief ? 0.72 : 0.94,
  }));
  return covered;
}

/** Goes back to the base game, and says what was won unless a big win is about to or the feature was brief. Returns when the board is out of sight. */
export function leaveFeature(shot: Shot, win: number, note?: Phrase, isBrief = false): number {
  if (isBrief) {
    showWorld(shot, TIMINGS.featureGap, TIMINGS.brief.fade);
    return TIMINGS.featureGap;
  }
  const { after, cost, config, goesOn } = shot.context;
  const isLeftUntold =
    (goesOn ? after.shown.withheld : isBigWin(after.total, cost, after.unit)) ||
    after.total >= toAmount(config.max_win, after.unit);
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
