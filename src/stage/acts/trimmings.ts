import type { Trimming } from '../../engine/config/motion-schema.ts';
import { easeOut, noise, within } from '../effects/curves.ts';
import { paintBolt } from '../effects/sparks.ts';
import type { Box, Point } from '../layout.ts';
import { type Brush, stamp } from '../paint/brush.ts';
import { blend, WHITE } from '../paint/colors.ts';
import type { Texture } from '../paint/materials.ts';
import { swellOf } from './poses.ts';

/** A symbol as it is drawn just now. */
export interface Actor extends Box {
  texture: Texture;
  rotation: number;
  /** A symbol's size at rest. */
  size: number;
  tint: number;
  /** Tells one cell from another. */
  seed: number;
}

/** It is painted before its symbol. What goes on the back layer is behind it, and the light layer is over it. */
type Trim = (brush: Brush, actor: Actor, progress: number) => void;

const { PI, sin, cos } = Math;
/** A shine is these bands, one over another. Each reaches so far from its middle, in heights of the picture. */
const BANDS = [0.2, 0.13, 0.06];
const BAND_INK = { alpha: 0.26, light: true };
const band = { top: 0, bottom: 0 };

function around({ x, y, size }: Actor, angle: number, distance: number): Point {
  return { x: x + size * distance * cos(angle), y: y + size * distance * sin(angle) };
}

/** Throws things up from the symbol, one after another, and lets them fall. `life` runs from 0 to 1 for each. */
function spout(
  actor: Actor,
  progress: number,
  count: number,
  draw: (at: Point, life: number, index: number) => void,
): void {
  const { x, y, size, seed } = actor;
  for (let index = 0; index < count; index++) {
    const start = 0.12 + (0.3 * index) / count;
    const life = within(progress, start, start + 0.55);
    if (life === 0 || life === 1) continue;
    const across = (index % 2 ? 1 : -1) * (0.25 + 0.55 * noise(seed, index));
    const up = 1.1 + 0.9 * noise(seed, index + 20);
    draw({ x: x + size * across * life, y: y + size * (1.5 * life - up) * life }, life, index);
  }
}

export const TRIMMINGS: Record<Trimming, Trim> = {
  shine({ light }, { texture, x, y, w, h, rotation }, progress) {
    const sweep = within(progress, 0.1, 0.8);
    // A turned picture cannot be cut into bands.
    if (rotation !== 0) return light.draw(texture, x, y, w, h, { rotation, alpha: 0.5 * sin(PI * sweep) });
    const middle = y + h * 1.4 * (sweep - 0.5);
    const paint = (): void => light.draw(texture, x, y, w, h, BAND_INK);
    BANDS.forEach((reach) => {
      band.top = middle - h * reach;
      band.bottom = middle + h * reach;
      light.clip(band, paint);
    });
  },
  facets(brush, actor, progress) {
    for (let facet = 0; facet < 4; facet++) {
      const life = within(progress, 0.05 + facet * 0.17, 0.42 + facet * 0.17);
      if (life === 0 || life === 1) continue;
      const glint = sin(PI * life);
      const at = around(actor, -2.4 + facet * 1.7 + noise(actor.seed, facet) * 0.5, 0.28);
      stamp(brush, brush.light, 'glow', at, actor.size * 0.7 * glint, { tint: actor.tint, alpha: 0.8 });
      stamp(brush, brush.light, 'sparkle', at, actor.size * 0.7 * glint, { rotation: progress * 1.5 });
    }
  },
  flames({ back, pictures }, { x, y, size, tint, seed }, progress) {
    for (const [color, scale] of [
      [tint, 1],
      [0xffe070, 0.68],
    ] as const) {
      for (let tongue = -2; tongue <= 2; tongue++) {
        const lick = 0.85 + 0.2 * sin(progress * 15 + noise(seed, tongue + 2) * 6);
        const tall = size * scale * swellOf(progress) * lick * (1.45 - 0.2 * Math.abs(tongue));
        const ink = { tint: color, rotation: tongue * 0.16 };
        back.draw(
          pictures.shape('flame'),
          x + size * tongue * 0.19,
          y + size * 0.36 - tall / 2,
          size * 0.62 * scale,
          tall,
          ink,
        );
      }
    }
  },
  rays(brush, actor, progress) {
    const ink = { tint: blend(actor.tint, WHITE, 0.3), rotation: progress * 1.2 };
    stamp(brush, brush.back, 'rays', actor, actor.size * 2.1 * swellOf(progress), ink);
  },
  rings(brush, actor, progress) {
    for (const start of [0.1, 0.4]) {
      const spread = within(progress, start, start + 0.6);
      const ink = { tint: actor.tint, alpha: Math.min(1, spread * 8) * (1 - spread) };
      stamp(brush, brush.back, 'ring', actor, actor.size * (0.8 + 1.2 * easeOut(spread)), ink);
    }
  },
  sparks(brush, actor, progress) {
    spout(actor, progress, 8, (at, life) => {
      const size = actor.size * 0.34 * (1 - life);
      stamp(brush, brush.front, 'glow', at, size * 1.3, { tint: actor.tint });
      stamp(brush, brush.front, 'sparkle', at, size, { tint: 0xfff2c0, rotation: life * 3 });
    });
  },
  bolts(brush, actor, progress) {
    for (let arc = 0; arc < 3; arc++) {
      const angle = noise(actor.seed, 0) * 6 + arc * 2.1 + progress * 1.4;
      const ends = [
        around(actor, angle, 0.3),
        around(actor, angle + 0.7, 0.4 + 0.4 * swellOf(progress)),
      ] as const;
      paintBolt(brush, ends, actor.size * 0.2, actor.seed + arc, {
        tint: actor.tint,
        alpha: swellOf(progress),
      });
    }
  },
  splash(brush, actor, progress) {
    spout(actor, progress, 8, (at, life, index) => {
      const size = actor.size * (0.07 + 0.07 * noise(actor.seed, index + 40)) * (1 - life ** 3);
      stamp(brush, brush.front, 'disc', at, size, { tint: actor.tint });
      stamp(brush, brush.front, 'disc', { x: at.x - size * 0.15, y: at.y - size * 0.18 }, size * 0.35, {
        alpha: 0.8,
      });
    });
  },
  coins({ front, pictures }, actor, progress) {
    spout(actor, progress, 6, ({ x, y }, life, index) => {
      const size = actor.size * 0.26 * (1 - life ** 6);
      front.draw(pictures.part('shower'), x, y, size * Math.abs(cos(life * 7 + index)), size, {
        rotation: index,
      });
    });
  },
  dust({ front, pictures }, { x, y, size, tint }, progress) {
    const spread = easeOut(within(progress, 0.4, 1));
    const ink = { tint: blend(tint, WHITE, 0.6), alpha: Math.min(1, spread * 6) * (1 - spread) };
    for (const side of [-1, 1])
      front.draw(
        pictures.shape('cloud'),
        x + side * size * (0.2 + 0.35 * spread),
        y + size * 0.36,
        size * 0.8,
        size * 0.4,
        ink,
      );
  },
};
