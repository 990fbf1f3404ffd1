import {
  type Brush,
  type Meter,
  paintHalo,
  paintPlate,
  paintReading,
  printTitle,
  printWords,
  type Scene,
  stamp,
  tintOf,
} from '../../../mechanic/client.ts';
import { words } from '../text/en.ts';
import { respinScene } from './scene.ts';

/** With more respins than this, the counter shows a number. */
const MOST_LAMPS = 6;

export function paintRespinMeters(brush: Brush, scene: Scene): void {
  const { goal, lamps } = respinScene(scene);
  if (lamps.alpha === 0) return;
  const { x, y, w, h } = brush.layout.plaque;
  const style = { size: h * 0.3, width: w / 2, alpha: scene.plaque.alpha * lamps.alpha };
  printWords(brush, brush.meters, words(brush.text).held, { x, y: y - h * 0.44 }, style);
  if (goal.alpha > 0) paintGoal(brush, goal);
  paintLamps(brush, lamps);
}

function paintGoal(brush: Brush, { alpha, scale, value, isRow }: Meter & { isRow: number }): void {
  const box = brush.layout.goal;
  const { coinCount, newRow, toNewRow, toFullBoard } = words(brush.text);
  paintHalo(brush, box, alpha);
  paintPlate(brush, box, scale, alpha);
  const style = { size: box.h * 0.44, width: box.w * 0.76, face: 'gold', scale, alpha } as const;
  printWords(brush, brush.meters, value > 0 ? coinCount(value) : newRow, box, style);
  if (value > 0) printTitle(brush, box, isRow ? toNewRow : toFullBoard, alpha);
}

function paintLamps(brush: Brush, { alpha, scale, value, of }: Meter & { of: number }): void {
  const { meters, light, layout, pictures } = brush;
  const { x, y, w, h } = layout.counter;
  const count = Math.max(value, of);
  if (count > MOST_LAMPS) paintReading(brush, layout.counter, String(value), scale, alpha);
  else paintPlate(brush, layout.counter, scale, alpha);
  const size = Math.min(h * 0.78, (w * 0.76) / count) * scale;
  const glow = { tint: tintOf(brush.artwork.palette.glow), alpha: alpha * 0.5 };
  for (let lamp = 0; count <= MOST_LAMPS && lamp < count; lamp++) {
    const at = { x: x + size * 1.04 * (lamp - (count - 1) / 2), y };
    meters.draw(pictures.art(lamp < value ? 'lamp-on' : 'lamp-off'), at.x, y, size, size, { alpha });
    if (lamp < value) stamp(brush, light, 'glow', at, size * 1.9, glow);
  }
  printTitle(brush, layout.counter, words(brush.text).respins, alpha);
}
