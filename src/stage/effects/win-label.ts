import type { Position, Win } from '../../engine/events.ts';
import { mechanicsOf } from '../../mechanic/client/registry.ts';
import { type Layout, locate, type Point, type Spot } from '../layout.ts';
import { type Brush, between } from '../paint/brush.ts';
import { moneyText, printNumber, printWords } from '../paint/lettering.ts';
import { paintPlate } from '../paint/plate.ts';
import type { Effect } from '../shot.ts';
import { easeInOut, overshoot, within } from './curves.ts';
import { label } from './labels.ts';
import { tintFor } from './sparks.ts';

export const AMOUNT = { size: 0.44 };
/** In symbols: the size of a tag's words, how far it is above the amount, and the widest that it gets. */
const TAG = { size: 0.21, rise: 0.37, width: 1.95 };

/** The progress at which a label that springs up first has its full size. */
const FULL_SIZE = 0.1;

/** Where the tag over an amount at `place` stands. */
function tagPoint({ layout }: Brush, place: Position): Point {
  const { x, y } = locate(layout, place);
  return { x, y: y - unitOf(layout) * TAG.rise };
}

function unitOf({ symbolSize, board }: Layout): number {
  return Math.min(symbolSize, board.w / 5);
}

/** A factor leaps from its source, large, and drops onto the amount at `place`. With reduced motion it stands there. */
export function factorLeap(factor: number, from: Spot, place: Position): Effect {
  return (brush, progress) => {
    const { front, layout, pictures, reducedMotion } = brush;
    const unit = unitOf(layout);
    const along = reducedMotion ? 1 : easeInOut(progress) * 0.5 + progress * 0.5;
    const height = Math.sin(Math.PI * along);
    const at = between(locate(layout, from), tagPoint(brush, place), along);
    at.y -= unit * 0.55 * height;
    const scale = 0.55 + 0.6 * height;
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

/** How the amount comes about, as in "6 ways · 0.50 ×3". It is empty if there is nothing to tell. */
function tagOf(brush: Brush, win: Win, struck: number, hasAmount: boolean): string {
  const { config, text } = brush;
  const factors = win.factors?.slice(0, struck).map(({ factor }) => text.factor(factor)) ?? [];
  const base = hasAmount && factors.length > 0 ? [moneyText(brush, amountAfter(win, 0))] : [];
  const note = mechanicsOf(config).wins.get(win.type)?.note?.(win, text);
  return [note, [...base, ...factors].join(' ')].filter(Boolean).join(' · ');
}

/**
 * A win's amount after so many of its factors, under a tag that says how it came about. No amount above `most` is
 * shown, and with no `most` the tag stands alone.
 */
export function winLabel(win: Win, struck: number, place: Position, most: number | undefined): Effect {
  const amount =
    most === undefined ? undefined : label(Math.min(amountAfter(win, struck), most), place, AMOUNT);
  return (brush, progress) => {
    amount?.(brush, progress);
    const tag = tagOf(brush, win, struck, amount !== undefined);
    if (!tag) return;
    const { front, layout, viewport, reducedMotion } = brush;
    const unit = unitOf(layout);
    const size = unit * TAG.size * (amount ? 1 : 1.35);
    const scale = reducedMotion ? 1 : overshoot(within(progress, 0, 0.3));
    const w = Math.min(size * (tag.length * 0.56 + 1.8), unit * TAG.width);
    const { x, y } = amount ? tagPoint(brush, place) : locate(layout, place);
    const box = {
      x: Math.min(Math.max(x, w / 2), viewport.width - w / 2),
      y,
      w,
      h: size * 1.9,
    };
    paintPlate(brush, box, scale, 1, front);
    printWords(brush, front, tag, box, { size, scale, width: w - size * 1.1 });
  };
}

/** A label that takes another's place swells from its full size, where a new one would spring up from nothing. */
export function struckLabel(paint: Effect): Effect {
  return (brush, progress) => paint(brush, FULL_SIZE + progress * 0.6);
}
