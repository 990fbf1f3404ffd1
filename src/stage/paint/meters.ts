import { TRIMMINGS } from '../acts/trimmings.ts';
import { within } from '../effects/curves.ts';
import type { Box } from '../layout.ts';
import type { Scene } from '../scene.ts';
import { type Brush, stamp } from './brush.ts';
import { tintOf, WHITE } from './colors.ts';
import { moneyText, printNumber, printWords } from './lettering.ts';
import { paintPlate, paintReading } from './plate.ts';
import { paintRung } from './rungs.ts';

/** With more respins than this, the counter shows a number. */
const MOST_LAMPS = 6;
/** Milliseconds: how often light crosses the logo, and for how long. */
const SHEEN = { every: 7000, length: 1400 };

export function paintMeters(brush: Brush, scene: Scene): void {
  const { plaque, counter, lamps, goal, rungs } = scene;
  const { meters, layout, pictures, text } = brush;
  const feature = Math.max(counter.alpha, lamps.alpha);
  const shaded = [
    ...layout.rungs.map((box) => ({ box, shade: 1 })),
    { box: layout.counter, shade: feature },
    { box: layout.goal, shade: goal.alpha },
  ];
  for (const { box, shade } of shaded) {
    // A dark halo keeps their titles legible over a bright scene.
    meters.draw(pictures.shape('glow'), box.x, box.y - box.h * 0.5, box.w * 1.5, box.h * 1.8, {
      tint: 0,
      alpha: shade,
    });
  }
  paintLogo(brush, layout.portrait ? 1 - feature : 1);
  const next = rungs.some(({ lit }) => lit > 0) ? undefined : rungs.findLast(({ fill }) => fill < 1);
  rungs.forEach((rung, index) => {
    const box = layout.rungs[index];
    if (box) paintRung(brush, rung, index, box, rung === next);
  });
  if (plaque.alpha > 0) paintPlaque(brush, scene);
  if (counter.alpha > 0) {
    paintReading(brush, layout.counter, `${counter.value} / ${counter.of}`, counter.scale, counter.alpha);
    printTitle(brush, layout.counter, text.stage.freeSpins, counter.alpha);
  }
  if (goal.alpha > 0) {
    const { w, h } = layout.goal;
    paintPlate(brush, layout.goal, goal.scale, goal.alpha);
    const style = {
      size: h * 0.44,
      width: w * 0.76,
      face: 'gold',
      scale: goal.scale,
      alpha: goal.alpha,
    } as const;
    printWords(
      brush,
      meters,
      goal.value > 0 ? text.stage.coinCount(goal.value) : text.stage.newRow,
      layout.goal,
      style,
    );
    if (goal.value > 0)
      printTitle(brush, layout.goal, goal.isRow ? text.stage.toNewRow : text.stage.toFullBoard, goal.alpha);
  }
  if (lamps.alpha > 0) paintLamps(brush, scene);
  if (scene.crest.alpha > 0) paintCrest(brush, scene);
}

function paintLogo(brush: Brush, alpha: number): void {
  const { meters, pictures, layout, ambience } = brush;
  const { x, y, w, h } = layout.logo;
  const texture = pictures.part('logo');
  meters.draw(texture, x, y, w, h, { alpha });
  const sheen = within(ambience.time % SHEEN.every, SHEEN.every - SHEEN.length, SHEEN.every);
  if (alpha === 1 && sheen > 0 && ambience.alive)
    TRIMMINGS.shine(
      { ...brush, light: meters },
      { x, y, w, h, texture, size: h, rotation: 0, tint: WHITE, seed: 0 },
      sheen,
    );
}

function printTitle(brush: Brush, { x, y, w, h }: Box, title: string, alpha: number): void {
  printWords(brush, brush.meters, title, { x, y: y - h * 0.6 }, { size: h * 0.34, width: w, alpha });
}

/** While a big win is kept back, it glows, and says that there is more. */
function paintPlaque(brush: Brush, { plaque: { alpha, scale, value, charge }, lamps }: Scene): void {
  const { meters, layout, pictures, text } = brush;
  const { x, y, w, h } = layout.plaque;
  meters.draw(pictures.shape('glow'), x, y, w * 2, h * 4, {
    tint: tintOf(brush.artwork.palette.accent),
    alpha: alpha * charge,
    light: true,
  });
  const isMore = charge > 0.5;
  if (isMore && value === 0) {
    paintPlate(brush, layout.plaque, scale, alpha);
    for (const place of [-1, 0, 1])
      stamp(brush, meters, 'sparkle', { x: x + place * h * 0.8, y }, h * 0.7 * scale, {
        tint: 0xffe27a,
        alpha,
      });
  } else paintReading(brush, layout.plaque, moneyText(brush, value) + (isMore ? ' +' : ''), scale, alpha);
  printWords(
    brush,
    meters,
    text.stage.held,
    { x, y: y - h * 0.44 },
    { size: h * 0.3, width: w / 2, alpha: alpha * lamps.alpha },
  );
}

function paintLamps(brush: Brush, { lamps: { alpha, scale, value, of } }: Scene): void {
  const { meters, light, layout, pictures } = brush;
  const { x, y, w, h } = layout.counter;
  const count = Math.max(value, of);
  if (count > MOST_LAMPS) paintReading(brush, layout.counter, String(value), scale, alpha);
  else paintPlate(brush, layout.counter, scale, alpha);
  const size = Math.min(h * 0.78, (w * 0.76) / count) * scale;
  const glow = { tint: tintOf(brush.artwork.palette.glow), alpha: alpha * 0.5 };
  for (let lamp = 0; count <= MOST_LAMPS && lamp < count; lamp++) {
    const at = { x: x + size * 1.04 * (lamp - (count - 1) / 2), y };
    meters.draw(pictures.part(lamp < value ? 'lamp-on' : 'lamp-off'), at.x, y, size, size, { alpha });
    if (lamp < value) stamp(brush, light, 'glow', at, size * 1.9, glow);
  }
  printTitle(brush, layout.counter, brush.text.stage.respins, alpha);
}

/** Until the first multiplier has landed, it holds only a spark. */
function paintCrest(brush: Brush, { crest: { alpha, scale, value } }: Scene): void {
  const { meters, layout, pictures, ambience } = brush;
  const { x, y, w } = layout.crest;
  const tint = tintOf(brush.artwork.palette.glow);
  const power = Math.min(1, Math.log10(1 + value) / 2);
  stamp(brush, meters, 'glow', layout.crest, w * 1.6 * scale, {
    tint,
    alpha: alpha * (value > 0 ? 0.9 : 0.3),
  });
  stamp(brush, meters, 'rays', layout.crest, w * (1 + 0.6 * power), {
    tint,
    alpha: alpha * power,
    rotation: ambience.time / 5000,
    light: true,
  });
  meters.draw(pictures.part('crest'), x, y, w * scale, w * scale, { alpha });
  const at = { x, y: y + w * 0.025 };
  if (value > 0)
    printNumber(brush, meters, brush.text.factor(value), at, {
      size: w * 0.26,
      width: w * 0.48,
      scale,
      alpha,
    });
  else {
    stamp(brush, meters, 'glow', at, w * (0.6 + 0.08 * Math.sin(ambience.time / 500)), {
      tint,
      alpha,
      light: true,
    });
    stamp(brush, meters, 'sparkle', at, w * 0.24, { alpha, light: true });
  }
}
