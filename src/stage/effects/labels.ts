import { locate, type Spot } from '../layout.ts';
import { type Brush, between, stamp } from '../paint/brush.ts';
import { moneyText, printNumber } from '../paint/lettering.ts';
import type { Effect } from '../shot.ts';
import { easeInOut, overshoot, within } from './curves.ts';
import { type Hue, tintFor } from './sparks.ts';

/** An amount to show as money, or figures to show as they are. */
export type Reading = number | string;

export interface LabelStyle {
  /** In symbols. */
  size?: number;
  hue?: Hue;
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
  const text = typeof reading === 'number' ? moneyText(brush, reading) : reading;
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
    paintLabel(brush, reading, locate(brush.layout, spot), overshoot(within(progress, 0, 0.4)), style);
}

/** Figures that travel on an arc to where they are added, trailing light. */
export function flight(reading: Reading, from: Spot, to: Spot, style: LabelStyle = {}): Effect {
  return (brush, progress) => {
    const { layout, light } = brush;
    const [start, end] = [locate(layout, from), locate(layout, to)];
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
