import {
  type Brush,
  blend,
  locate,
  type Point,
  paintCrest,
  paintPlate,
  printNumber,
  type Scene,
  stamp,
  stroke,
  tintOf,
  WHITE,
  within,
} from '../../../mechanic/client.ts';
import type { Trail } from '../events.ts';
import { trailIn } from '../view.ts';
import { type Lamp, onBar, PLATE, pitchOf, placeAlong, stepAlong, trailOf } from './trail-scene.ts';

const UNLIT = 0xd8d4e4;
const SOCKET = 0x07040c;

/** What scrolls past either end of the bar fades. */
function inSight(along: number): number {
  return within(0.5 - Math.abs(along - 0.5), 0.01, 0.04);
}

interface Placed {
  at: Point;
  alpha: number;
  /** The bar's height. */
  height: number;
  width: number;
}

/** `beckons` is from 0 to 1, for the place that the next collector takes. */
function paintPlace(brush: Brush, { at, alpha, height, width }: Placed, lamp: Lamp, beckons: number): void {
  const { meters, artwork } = brush;
  const { light, scale } = lamp;
  const { accent, accentDark, glow } = artwork.palette;
  const size = Math.min(height * 0.56, width * 0.9) * scale;
  const rim = blend(tintOf(accentDark), tintOf(accent), Math.max(light, beckons));
  const link = [
    { x: at.x + size * 0.4, y: at.y },
    { x: at.x + width - size * 0.4, y: at.y },
  ] as const;
  if (size * 0.8 < width) stroke(brush, meters, 'bar', link, height * 0.1, { tint: rim, alpha });
  stamp(brush, meters, 'disc', at, size, { tint: rim, alpha });
  stamp(brush, meters, 'disc', at, size * 0.78, { tint: blend(SOCKET, tintOf(glow), light), alpha });
  const shine = { tint: tintOf(glow), alpha: alpha * Math.max(light * 0.55, beckons * 0.5), light: true };
  stamp(brush, meters, 'glow', at, size * 1.9, shine);
  const glint = { x: at.x - size * 0.1, y: at.y - size * 0.12 };
  stamp(brush, meters, 'sparkle', glint, size * 0.85, { alpha: alpha * light });
}

function paintStep(brush: Brush, placed: Placed, { light, scale }: Lamp, step: Trail['steps'][number]): void {
  const { meters, text, ambience } = brush;
  const { at, alpha, height, width } = placed;
  const tint = tintOf(brush.artwork.palette.accent);
  const glow = { tint, alpha: alpha * light, light: true };
  const rays = { ...glow, alpha: glow.alpha * 0.6, rotation: ambience.time / 3000 };
  stamp(brush, meters, 'rays', at, height * 2.4 * scale, rays);
  paintPlate(brush, { ...at, w: width, h: height * 1.36 }, scale, alpha);
  stamp(brush, meters, 'glow', at, height * 1.9 * scale, { ...glow, alpha: glow.alpha * 0.45 });
  const [first, second] = [
    ...(step.multiplier ? [text.factor(step.multiplier)] : []),
    ...(step.spins ? [`+${step.spins}`] : []),
  ];
  const print = (figures: string, drop: number, size: number): void =>
    printNumber(
      brush,
      meters,
      figures,
      { x: at.x, y: at.y + height * drop * scale },
      {
        size: height * size,
        width: width * 0.76,
        face: light > 0.5 ? 'gold' : 'plain',
        tint: blend(UNLIT, WHITE, light),
        scale,
        alpha,
      },
    );
  print(first ?? '', second ? -0.2 : 0, 0.56);
  if (second) print(second, 0.27, 0.44);
}

export function paintTrail(brush: Brush, scene: Scene): void {
  const { config, layout, ambience, reducedMotion } = brush;
  const [trail, bar] = [trailIn(config), layout.bars.collect];
  if (!trail || !bar) return;
  const { places, steps, shift, isRunning, multiplier } = trailOf(scene);
  const running = isRunning * scene.inFeature;
  const placed = (along: number, share: number): Placed => ({
    at: locate(layout, onBar(along)),
    alpha: inSight(along),
    height: bar.h,
    width: bar.w * share,
  });
  const next = places.findIndex(({ light }) => light < 1);
  const beat = reducedMotion ? 1 : 0.65 + 0.35 * Math.sin(ambience.time / 260);

  paintPlate(brush, { ...bar, h: bar.h * 0.86 }, 1, 1);
  places.forEach((lamp, place) => {
    const each = placed(placeAlong(trail, place, shift), pitchOf(trail));
    if (each.alpha > 0) paintPlace(brush, each, lamp, place === next ? running * beat : 0);
  });
  steps.forEach((lamp, step) => {
    const each = placed(stepAlong(trail, step, shift), PLATE);
    if (each.alpha > 0) paintStep(brush, each, lamp, trail.steps[step] ?? {});
  });
  const badge = layout.badges.collect;
  if (badge && running > 0) paintCrest(brush, badge, { ...multiplier, alpha: running });
}
