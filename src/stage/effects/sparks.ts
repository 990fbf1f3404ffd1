import { locate, type Point, type Spot } from '../layout.ts';
import { bulbPoints } from '../paint/backdrop.ts';
import { type Brush, between, stamp, stroke, tintOf } from '../paint/brush.ts';
import type { Effect } from '../shot.ts';
import { easeOut, envelope, noise, within } from './curves.ts';

/** A fixed tint, or the colour of a symbol. With neither, the theme's glow. */
export type Hue = number | { symbol: string } | undefined;

export function tintFor({ artwork }: Brush, hue: Hue): number {
  if (typeof hue === 'number') return hue;
  return tintOf(hue ? artwork.color(hue.symbol) : artwork.palette.glow);
}

/** Marks an effect as mere show, which reduced motion leaves out. */
function flourish(effect: Effect): Effect {
  return (brush, progress) => brush.calm || effect(brush, progress);
}

/** A flash, a ring and flying shards. `reach` is in symbols. */
export function burst(spot: Spot, hue: Hue, shards = 7, reach = 1): Effect {
  return flourish((brush, progress) => {
    const { light, front, layout, pictures } = brush;
    const centre = locate(layout, spot);
    const seed = typeof spot === 'object' && 'col' in spot ? spot.col * 16 + spot.row : 99;
    const size = layout.symbolSize * reach;
    const tint = tintFor(brush, hue);
    const out = easeOut(progress);
    stamp(brush, light, 'glow', centre, size * (1.2 + out), { tint, alpha: 1 - within(progress, 0, 0.55) });
    stamp(brush, light, 'ring', centre, size * (0.5 + out * 1.2), {
      tint,
      alpha: 0.7 * (1 - within(progress, 0, 0.35)),
    });
    for (let shard = 0; shard < shards; shard++) {
      const angle = ((shard + noise(seed, shard)) / shards) * 2 * Math.PI;
      const distance = size * (0.5 + 0.6 * noise(seed, shard + 50)) * out;
      const x = centre.x + Math.cos(angle) * distance;
      const y = centre.y + Math.sin(angle) * distance + size * 0.45 * progress ** 2;
      const width = layout.symbolSize * (0.16 + 0.2 * noise(seed, shard + 100)) * (1 - progress ** 2);
      const rotation = angle + progress * 5;
      if (shard % 2) stamp(brush, light, 'sparkle', { x, y }, width * 1.5, { tint, rotation });
      else front.draw(pictures.part('particle'), x, y, width, width, { tint, rotation });
    }
  });
}

/** A jagged bolt that reaches from one spot to another, and fades. */
export function bolt(from: Spot, to: Spot, hue: Hue): Effect {
  return flourish((brush, progress) => {
    const { light, layout } = brush;
    const [start, end] = [locate(layout, from), locate(layout, to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const legs = Math.max(4, Math.round((length / layout.symbolSize) * 2.5));
    const seed = Math.floor(progress * 5) + legs * 7;
    const alpha = 1 - within(progress, 0.55, 1);
    const tint = tintFor(brush, hue);
    let last: Point = start;
    for (let leg = 1; leg <= legs * within(progress, 0, 0.3); leg++) {
      const next = between(start, end, leg / legs);
      const sway =
        leg === legs ? 0 : ((noise(seed, leg) - 0.5) * layout.symbolSize * 0.5) / Math.max(1, length);
      next.x += (start.y - end.y) * sway;
      next.y += (end.x - start.x) * sway;
      stroke(brush, light, 'beam', [last, next], layout.symbolSize * 0.42, { tint, alpha });
      stroke(brush, light, 'beam', [last, next], layout.symbolSize * 0.12, { alpha });
      last = next;
    }
    stamp(brush, light, 'glow', last, layout.symbolSize * 1.3, { tint, alpha });
  });
}

/** A straight beam that reaches from one spot to another, with sparkles running along it. */
export function ray(from: Spot, to: Spot, hue: Hue): Effect {
  return (brush, progress) => {
    const { light, layout } = brush;
    const start = locate(layout, from);
    const end = between(start, locate(layout, to), brush.calm ? 1 : easeOut(within(progress, 0, 0.35)));
    const ink = { tint: tintFor(brush, hue), alpha: envelope(progress, 0.05, 0.25) };
    stroke(brush, light, 'beam', [start, end], layout.symbolSize * 0.8, ink);
    stroke(brush, light, 'beam', [start, end], layout.symbolSize * 0.18, { alpha: ink.alpha });
    stamp(brush, light, 'glow', end, layout.symbolSize * 1.5, ink);
    for (let spark = 0; spark < 5 && !brush.calm; spark++) {
      const at = between(start, end, (progress * 2 + spark / 5) % 1);
      stamp(brush, light, 'sparkle', at, layout.symbolSize * 0.45, { alpha: ink.alpha });
    }
  };
}

/** Light running round the frame, in a game that has bulbs. `length` is the effect's. */
export function chase(length: number): Effect {
  return flourish((brush, progress) => {
    if (!brush.artwork.bulbs) return;
    const strength = envelope(progress, 0.1, 0.15);
    const turn = (progress * length) / 800;
    bulbPoints(brush).forEach((bulb, index) => {
      const alpha = strength * Math.max(0, Math.cos(2 * Math.PI * (index / 6 - turn))) ** 2;
      stamp(brush, brush.light, 'glow', bulb, brush.layout.frameUnit * 0.62, { tint: 0xffe9a8, alpha });
    });
  });
}

const COINS = 64;
const COIN_FLIGHT = 1900;

/** A fountain of coins from the foot of the screen. `length` is the effect's. */
export function shower(length: number): Effect {
  return flourish(({ front, pictures, viewport: { width, height } }, progress) => {
    const time = progress * length;
    const alpha = 1 - within(time, length - 300, length);
    for (let coin = 0; coin < COINS; coin++) {
      const flights = time / COIN_FLIGHT - (coin / COINS) ** 1.6;
      if (flights < 0) continue;
      const flight = flights % 1;
      const seed = coin + COINS * Math.floor(flights);
      const size = Math.min(width, height) * (0.06 + 0.07 * noise(seed, 0));
      const x = width * (0.5 + (noise(seed, 1) - 0.5) * (0.7 + 0.7 * flight));
      const y = height + size - (height * (0.55 + 0.5 * noise(seed, 2)) + size) * 4 * flight * (1 - flight);
      const turned = 0.15 + 0.85 * Math.abs(Math.cos(flight * (6 + 8 * noise(seed, 3))));
      front.draw(pictures.part('shower'), x, y, size * turned, size, {
        alpha,
        rotation: noise(seed, 4) * 6 + flight * 2,
      });
    }
  });
}
