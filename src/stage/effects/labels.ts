import type { Words } from '../../text/en.ts';
import { locate, type Spot } from '../layout.ts';
import { type Brush, between, stamp } from '../paint/brush.ts';
import { moneyText, printNumber, printWords } from '../paint/lettering.ts';
import type { Effect } from '../shot.ts';
import { easeInOut, envelope, overshoot, within } from './curves.ts';
import { type Hue, tintFor } from './sparks.ts';

/** An amount to show as money, figures to show as they are, or an amount that is being added. */
export type Reading = number | string | { plus: number };

export interface LabelStyle {
  /** In symbols. */
  size?: number;
  hue?: Hue;
}

export function readingText(brush: Brush, reading: Reading): string {
  if (typeof reading === 'string') return reading;
  return typeof reading === 'number' ? moneyText(brush, reading) : `+${moneyText(brush, reading.plus)}`;
}

function paintLabel(
  brush: Brush,
  reading: Reading,
  at: { x: number; y: number },
  scale: number,
  style: LabelStyle,
): void {
  const { front, layout, pictures } = brush;
  const size = Math.min(layout.symbolSize, layout.board.w / 5) * (style.size ?? 0.56);
  const text = readingText(brush, reading);
  const width = Math.min(text.length * size * 0.6, layout.board.w * 0.8);
  const margin = Math.min(width / 2, brush.viewport.width / 2);
  const x = Math.min(Math.max(at.x, margin), brush.viewport.width - margin);
  front.draw(pictures.shape('glow'), x, at.y, (width + size * 2) * scale, size * 2.8 * scale, {
    tint: 0,
    alpha: 0.75,
  });
  printNumber(brush, front, text, { x, y: at.y }, { size, scale, width: layout.board.w * 0.8 });
}

/** Figures that spring up at a spot and stay. */
export function label(reading: Reading, spot: Spot, style: LabelStyle = {}): Effect {
  return (brush, progress) =>
    paintLabel(
      brush,
      reading,
      locate(brush.layout, spot),
      brush.calm ? 1 : overshoot(within(progress, 0, 0.4)),
      style,
    );
}

/** A word that rises from a spot and fades. */
export function caption(phrase: (words: Words['stage']) => string, spot: Spot, hue: Hue): Effect {
  return (brush, progress) => {
    const { board, symbolSize } = brush.layout;
    const { x, y } = locate(brush.layout, spot);
    const width = symbolSize * 2.2;
    const reach = Math.max(0, (board.w - width) / 2);
    const at = {
      x: Math.min(Math.max(x, board.x - reach), board.x + reach),
      y: Math.max(y - symbolSize * (0.55 + (brush.calm ? 0 : 0.12 * progress)), symbolSize * 0.25),
    };
    const style = {
      size: symbolSize * 0.3,
      width,
      tint: tintFor(brush, hue),
      alpha: envelope(progress, 0.1, 0.15),
    };
    printWords(brush, brush.front, phrase(brush.text.stage), at, style);
  };
}

/** Figures that travel on an arc to where they are added, trailing light. */
export function flight(reading: Reading, from: Spot, to: Spot, style: LabelStyle = {}): Effect {
  return (brush, progress) => {
    const { layout, light } = brush;
    const [start, end] = [locate(layout, from), locate(layout, to)];
    if (brush.calm) {
      paintLabel(brush, reading, start, 1, style);
      return;
    }
    const lift = Math.min(layout.symbolSize * 0.7, Math.abs(end.x - start.x) * 0.3);
    const place = (time: number): { x: number; y: number } => {
      const along = easeInOut(Math.max(0, time));
      const point = between(start, end, along);
      return { x: point.x, y: point.y - lift * Math.sin(Math.PI * along) };
    };
    const tint = tintFor(brush, style.hue);
    for (let step = 0; step < 7; step++) {
      const ink = { tint, alpha: 0.55 * (1 - step / 7) * within(progress, 0, 0.2) };
      stamp(
        brush,
        light,
        'glow',
        place(progress - step * 0.022),
        layout.symbolSize * (0.95 - step * 0.08),
        ink,
      );
    }
    paintLabel(brush, reading, place(progress), 1 - 0.3 * within(progress, 0.6, 1), style);
  };
}
