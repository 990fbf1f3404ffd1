import type { Rung } from '../ladder.ts';
import type { Box } from '../layout.ts';
import type { Scene } from '../scene.ts';
import { type Brush, stamp, tintOf } from './brush.ts';
import { moneyText, printNumber, printWords } from './lettering.ts';

const PLAQUE_CUTS = [0, 0.25, 0.75, 1];
const UNCUT = [0, 1];
/** The width of a plaque's end, for its height. */
const PLAQUE_END = 0.8;

export function paintPlate({ back, pictures }: Brush, box: Box, scale: number, alpha: number): void {
  const [w, h] = [box.w * scale, box.h * scale];
  const end = Math.min(h * PLAQUE_END, w * 0.25);
  [end, w - 2 * end, end].forEach((width, part) => {
    const texture = pictures.cut('plaque', PLAQUE_CUTS, UNCUT, part, 0);
    back.draw(texture, box.x + ((part - 1) * (w - end)) / 2, box.y, width, h, { alpha });
  });
}

function paintReading(brush: Brush, box: Box, reading: string, scale: number, alpha: number): void {
  paintPlate(brush, box, scale, alpha);
  const width = Math.max(box.w - box.h * 0.95, box.w * 0.72);
  printNumber(brush, brush.back, reading, box, { size: box.h * 0.5, width, scale, alpha });
}

function paintRung(brush: Brush, rung: Rung, box: Box): void {
  const { back, light, pictures } = brush;
  const tint = tintOf(brush.artwork.palette.glow);
  back.draw(pictures.shape('glow'), box.x, box.y, box.w * 1.7, box.h * 3.2, { tint, alpha: rung.lit });
  paintReading(brush, box, moneyText(brush, rung.amount, brush.nextBet), rung.scale, 1);
  light.draw(pictures.shape('glow'), box.x, box.y, box.w * 1.3, box.h * 2.2, {
    tint,
    alpha: rung.lit * 0.55,
  });
  const face = box.w * 0.76;
  const filled = face * rung.fill;
  light.draw(pictures.shape('bar'), box.x + (filled - face) / 2, box.y, filled, box.h * 0.66, {
    tint,
    alpha: 0.3,
  });

  const size = box.h * 0.4;
  const y = box.y - box.h * 0.47;
  printNumber(brush, back, `${rung.count}×`, { x: box.x - size * 0.62, y }, { size, face: 'plain' });
  back.draw(pictures.symbol(rung.symbol, undefined), box.x + size * 0.75, y, size * 1.45, size * 1.45);
}

export function paintMeters(brush: Brush, { plaque, counter, crest, rungs }: Scene): void {
  const { back, layout, pictures, text } = brush;
  const { logo } = layout;
  back.draw(pictures.part('logo'), logo.x, logo.y, logo.w, logo.h, {
    alpha: layout.portrait ? 1 - counter.alpha : 1,
  });
  rungs.forEach((rung, index) => {
    const box = layout.rungs[index];
    if (box) paintRung(brush, rung, box);
  });
  if (plaque.alpha > 0)
    paintReading(brush, layout.plaque, moneyText(brush, plaque.value), plaque.scale, plaque.alpha);

  if (counter.alpha > 0) {
    const { x, y, w, h } = layout.counter;
    paintReading(brush, layout.counter, `${counter.value} / ${counter.of}`, counter.scale, counter.alpha);
    printWords(
      brush,
      back,
      text.stage.freeSpins,
      { x, y: y - h * 0.62 },
      { size: h * 0.36, width: w, alpha: counter.alpha },
    );
  }
  if (crest.alpha > 0) {
    const { x, y, w } = layout.crest;
    const { alpha, scale } = crest;
    const tint = tintOf(brush.artwork.palette.glow);
    stamp(brush, back, 'glow', layout.crest, w * 1.7 * scale, {
      tint,
      alpha: alpha * (crest.value > 0 ? 0.9 : 0.3),
    });
    back.draw(pictures.part('crest'), x, y, w * scale, w * scale, { alpha });
    const reading = `×${crest.value > 0 ? Math.round(crest.value) : ''}`;
    const style = { size: w * 0.26, width: w * 0.48, scale, alpha: crest.value > 0 ? alpha : alpha * 0.6 };
    printNumber(brush, back, reading, { x, y: y + w * 0.025 }, style);
  }
}
