import { TRIMMINGS } from '../acts/trimmings.ts';
import { within } from '../effects/curves.ts';
import type { Box } from '../layout.ts';
import type { Meter, Scene } from '../scene.ts';
import { type Brush, stamp } from './brush.ts';
import { tintOf, WHITE } from './colors.ts';
import { moneyText, printNumber } from './lettering.ts';
import { paintMechanics } from './mechanics.ts';
import { paintHalo, paintPlate, paintReading } from './plate.ts';
import { paintPrize } from './prizes.ts';

/** Milliseconds: how often light crosses the logo, and for how long. */
const SHEEN = { every: 7000, length: 1400 };

export function paintMeters(brush: Brush, scene: Scene): void {
  const { plaque, prizes, inFeature } = scene;
  const { layout } = brush;
  for (const box of layout.prizes) paintHalo(brush, box, 1);
  paintHalo(brush, layout.counter, inFeature);
  paintLogo(brush, layout.portrait ? 1 - inFeature : 1);
  const next = prizes.some(({ lit }) => lit > 0) ? undefined : prizes.findLast(({ fill }) => fill < 1);
  prizes.forEach((prize, index) => {
    const box = layout.prizes[index];
    if (box) paintPrize(brush, prize, index, box, prize === next);
  });
  if (plaque.alpha > 0) paintPlaque(brush, scene);
  paintMechanics(brush, scene, 'meters');
  if (scene.crest.alpha > 0) paintCrest(brush, layout.crest, scene.crest);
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

/** While a big win is kept back, it glows, and says that there is more. */
function paintPlaque(brush: Brush, { plaque: { alpha, scale, value, charge } }: Scene): void {
  const { meters, layout, pictures } = brush;
  const { x, y, w, h } = layout.plaque;
  if (charge > 0)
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
}

/** The theme's crest with a multiplier on it. While that is 0, it shows only a spark. `figures` enlarges the number. */
export function paintCrest(brush: Brush, box: Box, { alpha, scale, value }: Meter, figures = 1): void {
  const { meters, pictures, ambience } = brush;
  const { x, y, w } = box;
  const tint = tintOf(brush.artwork.palette.glow);
  const power = Math.min(1, Math.log10(1 + value) / 2);
  stamp(brush, meters, 'glow', box, w * 1.6 * scale, {
    tint,
    alpha: alpha * (value > 0 ? 0.9 : 0.3),
  });
  stamp(brush, meters, 'rays', box, w * (1 + 0.6 * power), {
    tint,
    alpha: alpha * power,
    rotation: ambience.time / 5000,
    light: true,
  });
  meters.draw(pictures.part('crest'), x, y, w * scale, w * scale, { alpha });
  const at = { x, y: y + w * 0.025 };
  if (value > 0)
    printNumber(brush, meters, brush.text.factor(value), at, {
      size: w * 0.26 * figures,
      width: w * 0.48 * figures,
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
