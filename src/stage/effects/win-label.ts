import type { Position, Win } from '../../engine/events.ts';
import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { Layout, Point } from '../layout.ts';
import { locate, type Spot } from '../locate.ts';
import { type Brush, between } from '../paint/brush.ts';
import { moneyText, printNumber, printWords } from '../paint/lettering.ts';
import { paintPlate } from '../paint/plate.ts';
import type { Effect } from '../shot.ts';
import { easeInOut, overshoot, within } from './curves.ts';
import { label } from './labels.ts';
import { tintFor } from './sparks.ts';

export const AMOUNT = { size: 0.44 };
/** In symbols: the size of a tag's words, how far it is above the amount, and the widest that it gets. Its height is in sizes. */
const TAG = { size: 0.21, rise: 0.37, width: 1.95, height: 1.9 };

/** The progress at which a label that springs up first has its full size. */
const FULL_SIZE = 0.1;

/** Where the tag over an amount at `place` stands. */
function tagPoint({ layout }: Brush, place: Position): Point {
  const { x, y } = locate(layout, place);
  return { x, y: y - unitOf(layout) * TAG.rise };
}

/** About a symbol, but no smaller on a board of many reels, where the tag could not be read. */
function unitOf({ symbolSize, board }: Layout): number {
  return Math.min(Math.max(symbolSize, board.w / 5.6), board.w / 5);
}

/**
 * A factor leaps from its source, large, and drops onto the amount at `place`. With reduced motion it stands there.
 * Where it is one of `many` that leap together, each is smaller.
 */
export function factorLeap(factor: number, from: Spot, place: Position, many: number): Effect {
  return (brush, progress) => {
    const { front, layout, pictures, reducedMotion } = brush;
    const unit = unitOf(layout);
    const along = reducedMotion ? 1 : easeInOut(progress) * 0.5 + progress * 0.5;
    const height = Math.sin(Math.PI * along);
    const at = between(locate(layout, from), tagPoint(brush, place), along);
    at.y -= unit * 0.55 * height;
    const scale = 0.55 + (0.6 * height) / Math.max(1, many - 1);
    const alpha = reducedMotion ? 1 : within(progress, 0, 0.12);
    const halo = unit * scale * 1.9;
    front.draw(pictures.shape('glow'), at.x, at.y, halo, halo, { tint: 0, alpha: alpha * 0.8 });
    const tint = tintFor(brush, undefined);
    front.draw(pictures.shape('rays'), at.x, at.y, halo, halo, {
      tint,
      alpha: height * 0.6,
      light: true,
      rotation: along,
    });
    printNumber(brush, front, brush.text.factor(factor), at, {
      size: unit * 0.6,
      scale,
      alpha,
      face: 'plain',
    });
  };
}

/** A win's amount once so many of its factors have struck. Only the last of these is ever paid. */
export function amountAfter({ amount, base = amount, factors = [] }: Win, struck: number): number {
  if (struck >= factors.length) return amount;
  return factors.slice(0, struck).reduce((product, { factor }) => product * factor, base);
}

/** How the amount comes about, as in "0.50 ×3". It is empty until a factor has struck. */
function sumOf(brush: Brush, win: Win, struck: number, hasAmount: boolean): string {
  const factors = win.factors?.slice(0, struck).map(({ factor }) => brush.text.factor(factor)) ?? [];
  const base = hasAmount && factors.length > 0 ? [moneyText(brush, amountAfter(win, 0))] : [];
  return [...base, ...factors].join(' ');
}

function paintTag(brush: Brush, tag: string, { x, y }: Point, size: number, scale: number): void {
  const { front, layout, viewport } = brush;
  const w = Math.min(size * (tag.length * 0.56 + 1.8), unitOf(layout) * TAG.width);
  const box = { x: Math.min(Math.max(x, w / 2), viewport.width - w / 2), y, w, h: size * TAG.height };
  paintPlate(brush, box, scale, 1, front);
  printWords(brush, front, tag, box, { size, scale, width: w - size * 1.1 });
}

/**
 * A win's amount after so many of its factors, under tags that say how it came about. No amount above `most` is
 * shown, and with no `most` the tags stand alone.
 */
export function winLabel(win: Win, struck: number, place: Position, most: number | undefined): Effect {
  const amount =
    most === undefined ? undefined : label(Math.min(amountAfter(win, struck), most), place, AMOUNT);
  return (brush, progress) => {
    amount?.(brush, progress);
    const { config, layout, text, reducedMotion } = brush;
    const note = mechanicsOf(config).wins.get(win.type)?.note?.(win, text);
    const sum = sumOf(brush, win, struck, amount !== undefined);
    // A factor lands where the note would stand, so that waits for the sum.
    const tag = win.factors ? sum : note;
    if (!tag) return;
    const size = unitOf(layout) * TAG.size;
    const scale = reducedMotion ? 1 : overshoot(within(progress, 0, 0.3));
    const at = amount ? tagPoint(brush, place) : locate(layout, place);
    const isPair = Boolean(note && sum);
    const large = size * (amount && !isPair ? 1 : 1.35);
    if (isPair && amount) at.y -= (large - size) * TAG.height * 0.5;
    paintTag(brush, tag, at, large, scale);
    if (!note || !isPair) return;
    // The sum has taken the note's place. That goes above it, or under the amount at the top of the screen.
    const above = at.y - (large + size) * TAG.height * 0.45;
    const y = above > size ? above : locate(layout, place).y + size * TAG.height;
    paintTag(brush, note, { x: at.x, y }, size, scale);
  };
}

/** A label that takes another's place swells from its full size, where a new one would spring up from nothing. */
export function struckLabel(paint: Effect): Effect {
  return (brush, progress) => paint(brush, FULL_SIZE + progress * 0.6);
}

/** A label that stands, and in the end springs away as it sprang up. */
export function leavingLabel(paint: Effect): Effect {
  return (brush, progress) => paint(brush, Math.min(1, (1 - progress) * 1.2));
}
