import type { Text } from '../../text/text.ts';
import type { Point } from '../layout.ts';
import { locate, type Spot } from '../locate.ts';
import { type Brush, between, stamp } from '../paint/brush.ts';
import { moneyText, printNumber, printWords } from '../paint/lettering.ts';
import type { Effect } from '../shot.ts';
import { easeInOut, envelope, overshoot, within } from './curves.ts';
import { type Hue, tintFor } from './sparks.ts';

/** An amount to show as money, figures to show as they are, or a multiplier. */
export type Reading = number | string | { factor: number };

/** Words for the stage, which are chosen as they are painted, in the player's language. */
export type Phrase = (text: Text) => string;

export interface LabelStyle {
  /** In symbols. */
  size?: number;
  hue?: Hue;
  /** For a flight: whether it leaves a place that has figures of its own. */
  leavesFigures?: boolean;
}

export function readingText(brush: Brush, reading: Reading): string {
  if (typeof reading === 'object') return brush.text.factor(reading.factor);
  return typeof reading === 'string' ? reading : moneyText(brush, reading);
}

function sizeOf({ layout }: Brush, style: LabelStyle): number {
  return Math.min(layout.symbolSize, layout.board.w / 5) * (style.size ?? 0.5);
}

function paintLabel(
  brush: Brush,
  text: string,
  at: Point,
  style: LabelStyle,
  scale: number,
  alpha = 1,
): void {
  const { front, layout, pictures } = brush;
  const size = sizeOf(brush, style);
  const width = Math.min(text.length * size * 0.6, layout.board.w * 0.8);
  const margin = Math.min(width / 2, brush.viewport.width / 2);
  const x = Math.min(Math.max(at.x, margin), brush.viewport.width - margin);
  front.draw(pictures.shape('glow'), x, at.y, (width + size * 1.6) * scale, size * 2.2 * scale, {
    tint: 0,
    alpha: 0.7 * alpha,
  });
  printNumber(brush, front, text, { x, y: at.y }, { size, scale, alpha, width: layout.board.w * 0.8 });
}

/** Figures that spring up at a spot and stay. A function is read on every frame, so that they can change. */
export function label(reading: Reading | (() => Reading), spot: Spot, style: LabelStyle = {}): Effect {
  return (brush, progress) => {
    const text = readingText(brush, typeof reading === 'function' ? reading() : reading);
    paintLabel(
      brush,
      text,
      locate(brush.layout, spot),
      style,
      brush.reducedMotion ? 1 : overshoot(within(progress, 0, 0.3)),
    );
  };
}

/** A word that rises from a spot and fades. */
export function caption(phrase: Phrase, spot: Spot, hue: Hue): Effect {
  return (brush, progress) => {
    const { board, symbolSize } = brush.layout;
    const { x, y } = locate(brush.layout, spot);
    const width = symbolSize * 2.2;
    const reach = Math.max(0, (board.w - width) / 2);
    const at = {
      x: Math.min(Math.max(x, board.x - reach), board.x + reach),
      y: Math.max(y - symbolSize * (0.55 + (brush.reducedMotion ? 0 : 0.12 * progress)), symbolSize * 0.25),
    };
    const style = {
      size: symbolSize * 0.3,
      width,
      tint: tintFor(brush, hue),
      alpha: envelope(progress, 0.1, 0.15),
    };
    printWords(brush, brush.front, phrase(brush.text), at, style);
  };
}

/**
 * A comet that travels on an arc to where something is added, and may carry its figures. Those fade before they could
 * touch the figures at either end, where the two would read as one number.
 */
export function flight(reading: Reading | undefined, from: Spot, to: Spot, style: LabelStyle = {}): Effect {
  return (brush, progress) => {
    const { layout, light } = brush;
    const [start, end] = [locate(layout, from), locate(layout, to)];
    const text = reading === undefined ? '' : readingText(brush, reading);
    if (brush.reducedMotion) {
      if (text && !style.leavesFigures) paintLabel(brush, text, start, style, 1);
      return;
    }
    const lift = Math.min(layout.symbolSize * 0.7, Math.abs(end.x - start.x) * 0.3);
    const place = (time: number): Point => {
      const along = easeInOut(Math.max(0, time));
      const point = between(start, end, along);
      return { x: point.x, y: point.y - lift * Math.sin(Math.PI * along) };
    };
    const head = place(progress);
    const tint = tintFor(brush, style.hue);
    const unit = sizeOf(brush, {}) * 2;
    const lit = within(progress, 0, 0.2);
    for (let step = 0; step < 7; step++)
      stamp(brush, light, 'glow', place(progress - step * 0.025), unit * (0.85 - step * 0.08), {
        tint,
        alpha: 0.7 * (1 - step / 7) * lit,
      });
    stamp(brush, light, 'sparkle', head, unit * 0.6, { alpha: lit, rotation: progress * 4 });
    if (!text) return;
    const size = sizeOf(brush, style);
    const clearOf = ({ x, y }: Point): number =>
      within(
        Math.max(
          Math.abs(head.x - x) / (text.length * size * 0.3 + unit * 0.8),
          Math.abs(head.y - y) / (size * 0.4 + unit * 0.3),
        ),
        1,
        1.4,
      );
    paintLabel(brush, text, head, style, 1, Math.min(clearOf(end), style.leavesFigures ? clearOf(start) : 1));
  };
}
