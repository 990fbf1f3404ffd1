import type { Scene } from '../scene.ts';
import { type Brush, stamp, tintOf } from './brush.ts';
import { moneyText, printNumber, printWords } from './lettering.ts';
import { paintPlate, paintReading } from './plate.ts';
import { paintRung } from './rungs.ts';

/** With more respins than this, the counter shows a number. */
const MOST_LAMPS = 6;

export function paintMeters(brush: Brush, scene: Scene): void {
  const { plaque, counter, lamps, rungs } = scene;
  const { back, layout, pictures, text } = brush;
  const { logo } = layout;
  const shaded = [
    ...layout.rungs.map((box) => ({ box, shade: 1 })),
    { box: layout.counter, shade: Math.max(counter.alpha, lamps.alpha) },
  ];
  for (const { box, shade } of shaded) {
    // A dark halo keeps their titles legible over a bright scene.
    back.draw(pictures.shape('glow'), box.x, box.y - box.h * 0.4, box.w * 1.7, box.h * 3, {
      tint: 0,
      alpha: shade * 0.95,
    });
  }
  const alpha = layout.portrait ? 1 - Math.max(counter.alpha, lamps.alpha) : 1;
  back.draw(pictures.part('logo'), logo.x, logo.y, logo.w, logo.h, { alpha });
  rungs.forEach((rung, index) => {
    const box = layout.rungs[index];
    if (box) paintRung(brush, rung, box);
  });
  if (plaque.alpha > 0)
    paintReading(brush, layout.plaque, moneyText(brush, plaque.value), plaque.scale, plaque.alpha);
  if (counter.alpha > 0) {
    paintReading(brush, layout.counter, `${counter.value} / ${counter.of}`, counter.scale, counter.alpha);
    titleCounter(brush, text.stage.freeSpins, counter.alpha);
  }
  if (lamps.alpha > 0) paintLamps(brush, scene);
  if (scene.crest.alpha > 0) paintCrest(brush, scene);
}

function titleCounter(brush: Brush, title: string, alpha: number): void {
  const { x, y, w, h } = brush.layout.counter;
  printWords(brush, brush.back, title, { x, y: y - h * 0.62 }, { size: h * 0.36, width: w, alpha });
}

function paintLamps(brush: Brush, { lamps: { alpha, scale, value, of } }: Scene): void {
  const { back, light, layout, pictures } = brush;
  const { x, y, w, h } = layout.counter;
  const count = Math.max(value, of);
  if (count > MOST_LAMPS) paintReading(brush, layout.counter, String(value), scale, alpha);
  else paintPlate(brush, layout.counter, scale, alpha);
  const size = Math.min(h * 0.78, (w * 0.76) / count) * scale;
  for (let lamp = 0; count <= MOST_LAMPS && lamp < count; lamp++) {
    const at = { x: x + size * 1.04 * (lamp - (count - 1) / 2), y };
    back.draw(pictures.part(lamp < value ? 'lamp-on' : 'lamp-off'), at.x, y, size, size, { alpha });
    if (lamp < value)
      stamp(brush, light, 'glow', at, size * 1.9, {
        tint: tintOf(brush.artwork.palette.glow),
        alpha: alpha * 0.5,
      });
  }
  titleCounter(brush, brush.text.stage.respins, alpha);
}

/** It shows no number until the first multiplier has landed. */
function paintCrest(brush: Brush, { crest: { alpha, scale, value } }: Scene): void {
  const { back, layout, pictures } = brush;
  const { x, y, w } = layout.crest;
  const tint = tintOf(brush.artwork.palette.glow);
  stamp(brush, back, 'glow', layout.crest, w * 1.7 * scale, { tint, alpha: alpha * (value > 0 ? 0.9 : 0.3) });
  back.draw(pictures.part('crest'), x, y, w * scale, w * scale, { alpha });
  const style = { size: w * 0.26, width: w * 0.48, scale, alpha: value > 0 ? alpha : alpha * 0.6 };
  printNumber(brush, back, `×${value > 0 ? Math.round(value) : ''}`, { x, y: y + w * 0.025 }, style);
}
