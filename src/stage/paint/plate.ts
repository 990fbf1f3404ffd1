import type { Box } from '../layout.ts';
import type { Brush } from './brush.ts';
import { printNumber } from './lettering.ts';

/** The width of a plaque's end, for its height. */
const PLAQUE_END = 0.8;

export function paintPlate(brush: Brush, box: Box, scale: number, alpha: number, layer = brush.meters): void {
  const { pictures } = brush;
  const [w, h] = [box.w * scale, box.h * scale];
  const end = Math.min(h * PLAQUE_END, w * 0.25);
  pictures.plaque().forEach((texture, part) => {
    layer.draw(texture, box.x + ((part - 1) * (w - end)) / 2, box.y, part === 1 ? w - 2 * end : end, h, {
      alpha,
    });
  });
}

export function paintReading(brush: Brush, box: Box, reading: string, scale: number, alpha: number): void {
  paintPlate(brush, box, scale, alpha);
  const width = Math.max(box.w - box.h * 0.95, box.w * 0.72);
  printNumber(brush, brush.meters, reading, box, { size: box.h * 0.5, width, scale, alpha });
}
