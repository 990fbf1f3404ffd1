import type { Box } from '../layout.ts';
import type { Brush } from './brush.ts';
import { Print } from './layer.ts';
import { printNumber, printWords } from './lettering.ts';

/** The width of a plaque's end, for its height. */
const PLAQUE_END = 0.8;

const print = new Print();

/** The theme's plaque, stretched to a box. */
export function paintPlate(brush: Brush, box: Box, scale: number, alpha: number, layer = brush.meters): void {
  const w = box.w * scale;
  print.y = box.y;
  print.h = box.h * scale;
  print.alpha = alpha;
  print.light = layer.light;
  const end = Math.min(print.h * PLAQUE_END, w * 0.25);
  const textures = brush.pictures.plaque();
  for (let part = 0; part < textures.length; part++) {
    const texture = textures[part];
    print.x = box.x + ((part - 1) * (w - end)) / 2;
    print.w = part === 1 ? w - 2 * end : end;
    if (texture) layer.print(texture, print);
  }
}

/** A plate with figures on it. */
export function paintReading(brush: Brush, box: Box, reading: string, scale: number, alpha: number): void {
  paintPlate(brush, box, scale, alpha);
  const width = Math.max(box.w - box.h * 0.95, box.w * 0.72);
  printNumber(brush, brush.meters, reading, box, { size: box.h * 0.5, width, scale, alpha });
}

/** The title above a plate. */
export function printTitle(brush: Brush, { x, y, w, h }: Box, title: string, alpha: number): void {
  printWords(brush, brush.meters, title, { x, y: y - h * 0.6 }, { size: h * 0.34, width: w, alpha });
}

/** A dark halo, which keeps a plate's title legible over a bright scene. */
export function paintHalo({ meters, pictures }: Brush, { x, y, w, h }: Box, alpha: number): void {
  if (alpha > 0) meters.draw(pictures.shape('glow'), x, y - h * 0.5, w * 1.5, h * 1.8, { tint: 0, alpha });
}
