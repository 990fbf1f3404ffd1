import type { AmbientLayer } from '../../engine/config/motion-schema.ts';
import { ambientOf } from '../../skin/motion.ts';
import { envelope, noise, within } from '../effects/curves.ts';
import { paintBolt } from '../effects/sparks.ts';
import type { Box, Viewport } from '../layout.ts';
import { memo, memoWhile } from '../memo.ts';
import { type Brush, stamp } from './brush.ts';
import { tintOf, WHITE } from './colors.ts';
import { Print } from './layer.ts';

/** `cycles` counts the layer's periods, and `roll` gives this copy's fixed random numbers. A motion changes the copy. */
type Motion = (copy: Print, region: Box, cycles: number, roll: (index: number) => number) => void;

const { PI, sin, cos, floor } = Math;
const EVERYWHERE = [[50, 50, 100, 100]];
/** Milliseconds. A strike has two pulses, which is under the three a second that count as flashing. */
const STRIKE = 800;
const SHORTEST_STORM = 2000;
const ROLLS_KEPT = 8;

function wander(direction: number, sway: number): Motion {
  return (copy, region, cycles, roll) => {
    const life = cycles % 1;
    copy.x =
      region.x +
      region.w * (roll(10 + floor(cycles)) - 0.5) +
      Math.min(region.w, copy.w * sway) * sin(cycles * 9 + roll(3) * 6);
    copy.y = region.y + direction * region.h * (life - 0.5);
    copy.alpha *= envelope(life, 0.12, 0.4);
  };
}

const MOTIONS: Record<Exclude<AmbientLayer['motion'], 'lightning'>, Motion> = {
  still() {},
  drift(copy, region, cycles) {
    copy.x = region.x + region.w * ((cycles % 1) - 0.5);
    copy.alpha *= envelope(cycles % 1, 0.18, 0.18);
  },
  rise: wander(-1, 1.2),
  fall: wander(1, 0.2),
  flicker(copy, _, cycles) {
    const angle = 2 * PI * cycles;
    copy.h *= 1 + 0.1 * sin(angle) + 0.05 * sin(angle * 2.3);
    copy.w *= 1 - 0.06 * sin(angle + 0.6);
    copy.rotation = 0.07 * sin(angle * 0.7) + 0.03 * sin(angle * 1.9);
    copy.x += (copy.h / 2) * sin(copy.rotation);
    copy.y -= (copy.h / 2) * cos(copy.rotation);
  },
  sway(copy, _, cycles) {
    copy.rotation = 0.14 * sin(2 * PI * cycles);
    copy.x -= (copy.h / 2) * sin(copy.rotation);
    copy.y += (copy.h / 2) * cos(copy.rotation);
  },
  turn(copy, _, cycles) {
    copy.rotation = 2 * PI * (cycles % 1);
  },
  pulse(copy, _, cycles) {
    copy.alpha *= 0.6 + 0.4 * sin(2 * PI * cycles);
  },
  twinkle(copy, region, cycles, roll) {
    const glint = sin(PI * within(cycles % 1, 0, 0.35));
    copy.x = region.x + region.w * (roll(10 + 2 * floor(cycles)) - 0.5);
    copy.y = region.y + region.h * (roll(11 + 2 * floor(cycles)) - 0.5);
    copy.w *= glint;
    copy.h *= glint;
    copy.rotation = cycles % 1;
  },
};

function paintLightning(
  brush: Brush,
  region: Box,
  size: number,
  { tint, alpha }: { tint: number; alpha: number },
  seed: number,
  age: number,
): void {
  if (age >= 1 || !brush.ambience.alive) return;
  const strength =
    alpha *
    Math.max(envelope(within(age, 0, 0.4), 0.15, 0.8), 0.8 * envelope(within(age, 0.42, 1), 0.1, 0.85));
  const x = region.x + region.w * (noise(seed, 1) - 0.5);
  const top = { x, y: region.y - region.h / 2 };
  const foot = { x: x + region.h * 0.5 * (noise(seed, 2) - 0.5), y: region.y + region.h / 2 };
  const fork = { x: (top.x + foot.x) / 2, y: region.y };
  const ink = { tint, alpha: strength, light: true };
  stamp(brush, brush.cabinet, 'glow', { x, y: region.y - region.h * 0.25 }, region.h * 1.9, {
    ...ink,
    alpha: strength * 0.55,
  });
  paintBolt(brush, [top, fork], size, seed, ink, brush.cabinet);
  paintBolt(brush, [fork, foot], size * 0.8, seed + 1, ink, brush.cabinet);
  paintBolt(
    brush,
    [fork, { x: 2 * x - foot.x, y: region.y + region.h * 0.3 }],
    size * 0.5,
    seed + 2,
    ink,
    brush.cabinet,
  );
}

/** One copy of a layer before it has moved, with all that never changes about it. */
interface Prop {
  /** Undefined for lightning. */
  move: Motion | undefined;
  picture: string;
  tint: number;
  light: boolean;
  opacity: number;
  when: AmbientLayer['when'];
  region: Box;
  x: number;
  y: number;
  tall: number;
  /** Milliseconds in a cycle, and how far through one it starts. */
  length: number;
  phase: number;
  roll(index: number): number;
  /** Which of how many places it is at. */
  place: number;
  places: number;
}

function propsOf({ artwork }: Brush, world: Box): Prop[] {
  const unit = Math.min(world.w, world.h) / 100;
  return ambientOf(artwork.theme, artwork.palette.glow).flatMap((layer, number) => {
    const { motion, size = 4, period = 6, landscape, portrait } = layer;
    const { picture = 'glow', color, light = false, opacity = 1, when } = layer;
    const count = motion === 'lightning' ? 1 : (layer.count ?? 1);
    const places = (landscape || portrait ? (world.w < world.h ? portrait : landscape) : EVERYWHERE) ?? [];
    return places.flatMap(([x = 50, y = 50, w = 0, h = 0], place) => {
      const region = {
        x: world.x + (world.w * (x - 50)) / 100,
        y: world.y + (world.h * (y - 50)) / 100,
        w: (world.w * w) / 100,
        h: (world.h * h) / 100,
      };
      return Array.from({ length: count }, (_, index): Prop => {
        const roll = memo((which: number) => noise((number * 16 + place) * 40 + index, which), ROLLS_KEPT);
        const vary = (which: number): number => (count > 1 ? roll(which) - 0.5 : 0);
        return {
          move: motion === 'lightning' ? undefined : MOTIONS[motion],
          picture,
          tint: color ? tintOf(color) : WHITE,
          light,
          opacity,
          when,
          region,
          x: region.x + region.w * vary(4),
          y: region.y + region.h * vary(5),
          tall: size * unit * (1 + 0.7 * vary(2)),
          length: period * 1000 * (1 + 0.4 * vary(0)),
          phase: (index + roll(1)) / count,
          roll,
          place,
          places: places.length,
        };
      });
    });
  });
}

/** They are worked out again only when the background has moved. */
const propsOn = memoWhile((_: Brush['pictures']): { viewport?: Viewport; width: number; props: Prop[] } => ({
  width: 0,
  props: [],
}));
const copy = new Print();

/** The theme's layers, over a background that lies at `world`. Each is a function of the ambient clock alone. */
export function paintAmbient(brush: Brush, world: Box, featureBackdrop: number): void {
  const { cabinet, pictures, ambience, viewport } = brush;
  const kept = propsOn(pictures);
  if (kept.viewport !== viewport || kept.width !== world.w)
    Object.assign(kept, { viewport, width: world.w, props: propsOf(brush, world) });
  for (let index = 0; index < kept.props.length; index++) {
    const prop = kept.props[index];
    if (!prop) continue;
    const { move, picture, opacity, when } = prop;
    copy.alpha = opacity * (when ? (when === 'base' ? 1 - featureBackdrop : featureBackdrop) : 1);
    const texture = copy.alpha > 0 && pictures.ambient(picture);
    if (!texture) continue;
    copy.x = prop.x;
    copy.y = prop.y;
    copy.h = prop.tall;
    copy.w = (prop.tall * texture.frame.width) / texture.frame.height;
    copy.rotation = 0;
    copy.tint = prop.tint;
    copy.light = prop.light;
    if (!move) {
      // A layer's places take turns, so that their strikes cannot add up to a flicker.
      const length = Math.max(SHORTEST_STORM, prop.length);
      const strikes = ambience.time / length + 0.55;
      if (floor(strikes) % prop.places === prop.place)
        paintLightning(
          brush,
          prop.region,
          prop.tall,
          copy,
          7 * floor(strikes),
          ((strikes % 1) * length) / STRIKE,
        );
      continue;
    }
    move(copy, prop.region, ambience.time / prop.length + prop.phase, prop.roll);
    cabinet.print(texture, copy);
  }
}
