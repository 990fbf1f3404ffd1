import {
  type Brush,
  blend,
  easeOut,
  flourish,
  noise,
  type Point,
  printNumber,
  printWords,
  type Shot,
  shake,
  stamp,
  stroke,
  tintOf,
  WHITE,
  within,
} from '../../../mechanic/client.ts';
import type { ShownPrize } from '../rules.ts';
import { DEALT, THROW, TICK } from '../sounds.ts';
import { faceOf, prizePlate, tierTint } from './faces.ts';
import { isCelebrated } from './gain.ts';
import { type PrizeScene, prizeScene } from './scene.ts';

/** Milliseconds, at normal speed. */
const TIMES = {
  pullBack: 420,
  spin: 5600,
  still: 900,
  lit: 260,
  sparks: 900,
  plate: 750,
  stand: 2300,
  closestTicks: 60,
};
const FULL_TURNS = 3;
/** A short table goes round again, since the rim hides the corners of no wider segments. */
const LEAST_SEGMENTS = 8;
const BULBS = 24;
/** As shares of the wheel's radius. */
const RADII = { face: 0.855, bulbs: 0.914, pegs: 0.815, hub: 0.2, label: 0.53 };
const AMOUNT_COLORS = [0x2f2a8f, 0x0f6f8f, 0x1c3f8f];
const FEATURE_COLOR = 0xe0309a;
const TAU = 2 * Math.PI;

type Circle = Point & { radius: number };

function segmentsOf(table: readonly ShownPrize[]): number {
  return table.length * Math.ceil(LEAST_SEGMENTS / table.length);
}

/** It fills what the controls leave free, with room above for the pointer. */
function circleOf({ viewport: { area } }: Brush, scale = 1): Circle {
  const radius = Math.min(area.w * 0.495, area.h * 0.465);
  return { x: area.x, y: area.y + radius * 0.05, radius: radius * scale };
}

/** `angle` is clockwise from the top. */
function around({ x, y, radius }: Circle, angle: number, share: number): Point {
  return { x: x + Math.sin(angle) * radius * share, y: y - Math.cos(angle) * radius * share };
}

/** A tier's colour is made for lettering, and is too pale to stand behind it. */
function deepened(tint: number): number {
  return [16, 8, 0].reduce(
    (sum, shift) => sum + (Math.round(255 * (((tint >> shift) & 255) / 255) ** 2.4) << shift),
    0,
  );
}

function colorOf(brush: Brush, { jackpot, feature }: ShownPrize, index: number): number {
  if (jackpot) return deepened(tierTint(brush, jackpot));
  return feature ? FEATURE_COLOR : (AMOUNT_COLORS[index % AMOUNT_COLORS.length] ?? 0);
}

function paintWedge(
  brush: Brush,
  circle: Circle,
  angle: number,
  segments: number,
  ink: { tint: number; alpha: number; light?: boolean },
): void {
  const length = circle.radius * RADII.face;
  const { x, y } = around(circle, angle, RADII.face / 2);
  const width = 2 * length * Math.tan(Math.PI / segments);
  brush.front.draw(brush.pictures.art('wheel/segment'), x, y, width, length, { ...ink, rotation: angle });
}

/** The lettering runs from the hub to the rim. A prize with both figures and a title has two lines. */
function printSegment(
  brush: Brush,
  wheel: Circle,
  part: PrizeScene,
  prize: ShownPrize,
  angle: number,
  segments: number,
  alpha: number,
): void {
  const { front } = brush;
  const { figures, title } = faceOf(brush, prize);
  const { scale } = part;
  const radius = wheel.radius / scale;
  const room = radius * Math.min(0.3, (TAU * RADII.label) / segments);
  const style = { width: radius * 0.5, scale, alpha, rotation: angle - Math.PI / 2 };
  const at = (share: number, aside = 0): Point => {
    const { x, y } = around(wheel, angle, share);
    return { x: x + Math.cos(angle) * aside * scale, y: y + Math.sin(angle) * aside * scale };
  };
  if (title === undefined) {
    printNumber(brush, front, figures ?? '', at(RADII.label + 0.02), { ...style, size: room * 0.6 });
  } else if (figures === undefined) {
    const cut = title.lastIndexOf(' ');
    const lines = cut < 0 ? [title] : [title.slice(0, cut), title.slice(cut + 1)];
    for (const [line, text] of lines.entries()) {
      const aside = room * 0.4 * (line - (lines.length - 1) / 2);
      printWords(brush, front, text, at(RADII.label + 0.03, aside), { ...style, size: room * 0.42 });
    }
  } else if (prize.feature) {
    printNumber(brush, front, figures, at(0.7), {
      ...style,
      size: room * 0.66,
      width: room,
      rotation: angle,
    });
    printWords(brush, front, title, at(0.41), { ...style, size: room * 0.36, width: radius * 0.4 });
  } else {
    printWords(brush, front, title, at(RADII.label + 0.02, -room * 0.17), { ...style, size: room * 0.46 });
    printNumber(brush, front, figures, at(RADII.label + 0.07, room * 0.25), {
      ...style,
      size: room * 0.32,
      width: radius * 0.38,
    });
  }
}

/** Three lights run round the rim on the scenery's clock, so that turbo cannot make them flash. All burn for the prize. */
function paintBulbs(brush: Brush, wheel: Circle, { lit, alpha }: PrizeScene): void {
  const { front, ambience } = brush;
  const tint = blend(tintOf(brush.artwork.palette.accent), WHITE, 0.35);
  for (let bulb = 0; bulb < BULBS; bulb++) {
    const wave = 0.5 + 0.5 * Math.cos(TAU * (bulb / 4 - ambience.time / 700));
    const power = alpha * Math.max(wave * wave, lit * 0.75, 0.12);
    const at = around(wheel, (TAU * bulb) / BULBS, RADII.bulbs);
    stamp(brush, front, 'disc', at, wheel.radius * 0.06, { tint: 0xfffbe8, alpha: power });
    stamp(brush, front, 'glow', at, wheel.radius * 0.26, { tint, alpha: power * 0.9, light: true });
  }
}

/** Each peg pushes the pointer aside as it comes, and lets it spring back. */
function pointerAngle(turn: number): number {
  const sincePeg = turn + 0.5 - Math.floor(turn + 0.5);
  const pushed = sincePeg > 0.5 ? within(sincePeg, 0.84, 1) : 1 - easeOut(within(sincePeg, 0.04, 0.16));
  return -0.5 * pushed;
}

export function paintWheel(brush: Brush, part: PrizeScene, table: readonly ShownPrize[]): void {
  const { front, pictures, artwork } = brush;
  const { alpha, turn, marked, lit } = part;
  const wheel = circleOf(brush, part.scale);
  const { x, y, radius } = wheel;
  const segments = segmentsOf(table);
  const angleOf = (segment: number): number => (TAU * (segment + turn)) / segments;
  const accent = tintOf(artwork.palette.accent);
  const halo = {
    tint: tintOf(artwork.palette.glow),
    alpha,
    rotation: brush.ambience.time / 6000,
    light: true,
  };
  stamp(brush, front, 'rays', wheel, radius * (3.4 + lit), halo);
  stamp(brush, front, 'disc', wheel, radius * 2.06, { tint: 0, alpha: alpha * 0.9 });

  for (let segment = 0; segment < segments; segment++) {
    const prize = table[segment % table.length] ?? {};
    const dark = segment === marked ? 0 : lit * 0.68;
    const angle = angleOf(segment);
    paintWedge(brush, wheel, angle, segments, {
      tint: blend(colorOf(brush, prize, segment), 0, dark),
      alpha,
    });
    if (segment === marked)
      paintWedge(brush, wheel, angle, segments, { tint: accent, alpha: alpha * lit * 0.22, light: true });
    printSegment(brush, wheel, part, prize, angle, segments, alpha * (1 - dark));
  }
  for (let segment = 0; segment < segments; segment++) {
    const spoke = [wheel, around(wheel, angleOf(segment + 0.5), RADII.face)] as const;
    stroke(brush, front, 'bar', spoke, radius * 0.016, { tint: accent, alpha });
    if (marked === segment || marked === (segment + 1) % segments)
      stroke(brush, front, 'beam', spoke, radius * 0.08, { tint: 0xfff0c0, alpha: alpha * lit, light: true });
  }
  front.draw(pictures.art('wheel/rim'), x, y, radius * 2, radius * 2, { alpha });
  for (let segment = 0; segment < segments; segment++) {
    const peg = around(wheel, angleOf(segment + 0.5), RADII.pegs);
    stamp(brush, front, 'disc', peg, radius * 0.056, { tint: 0x140c1c, alpha });
    stamp(brush, front, 'disc', peg, radius * 0.04, { tint: 0xfff0c0, alpha });
  }
  paintBulbs(brush, wheel, part);
  const hub = radius * RADII.hub * 2;
  front.draw(pictures.art('wheel/hub'), x, y, hub, hub, { alpha, rotation: angleOf(0) });
  const rotation = pointerAngle(turn);
  front.draw(pictures.art('wheel/pointer'), x, y - radius * 1.005, radius * 0.5, radius * 0.5, {
    alpha,
    rotation,
  });
}

const SPARKS = flourish((brush, progress) => {
  const wheel = circleOf(brush);
  const ink = { tint: 0xffe9a8, alpha: 1 - progress, light: true };
  stamp(brush, brush.front, 'ring', wheel, wheel.radius * (2 + 1.2 * easeOut(progress)), ink);
  for (let spark = 0; spark < 12; spark++) {
    const at = around(
      wheel,
      (noise(spark, 0) - 0.5) * 1.5 * easeOut(progress),
      0.8 + (noise(spark, 1) - 0.5) * easeOut(progress),
    );
    stamp(brush, brush.front, 'sparkle', at, wheel.radius * 0.22, { ...ink, rotation: progress * 3 });
  }
});

/** Gathers speed for a moment, and then slows for all the rest. */
function slowing(progress: number): number {
  const run = progress < 0.08 ? progress ** 2 / 0.16 : progress - 0.04;
  return 1 - (1 - run / 0.96) ** 2.8;
}

function cueTicks(shot: Shot, at: number, from: number, to: number): void {
  const pegAt = (time: number): number => Math.floor(from + (to - from) * slowing(time / TIMES.spin) + 0.42);
  for (let time = 10, last = Number.NEGATIVE_INFINITY; time <= TIMES.spin; time += 10) {
    if (pegAt(time) === pegAt(time - 10) || time - last < TIMES.closestTicks) continue;
    shot.cue(at + time, TICK, Math.floor((time / TIMES.spin) * 8));
    last = time;
  }
}

/**
 * Spins the wheel to the dealt prize, and returns when that has been read. Every spin is as long as any other. Where it
 * stops within the segment goes by `seed` alone, so it never makes up a near miss.
 */
export function spinWheel(shot: Shot, table: readonly ShownPrize[], index: number, seed: number): number {
  const part = prizeScene(shot.scene);
  const segments = segmentsOf(table);
  const segment = index + table.length * Math.floor((noise(seed, 0) * segments) / table.length);
  const turn = segments * (FULL_TURNS + 1) - segment + (noise(seed, 1) - 0.5) * 0.56;
  let stopped = TIMES.still;
  if (shot.context.reducedMotion) shot.set(part, { turn }, stopped);
  else {
    const pulled = -0.3;
    const thrown = shot.tween(part, { turn: pulled }, 0, TIMES.pullBack, 'sine.inOut');
    shot.cue(thrown, THROW);
    cueTicks(shot, thrown, pulled, turn);
    stopped = shot.tween(part, { turn }, thrown, TIMES.spin, slowing);
  }
  shot.halt(stopped);
  shot.set(part, { marked: segment }, stopped);
  shot.tween(part, { lit: 1 }, stopped, TIMES.lit);
  shot.cue(stopped, isCelebrated(shot) ? DEALT : 'smallWin');
  if (isCelebrated(shot)) {
    shot.effect(stopped, TIMES.lit, shake(0.6));
    shot.effect(stopped, TIMES.sparks, SPARKS);
  }
  const plate = prizePlate(table[index] ?? {}, part, (brush) => around(circleOf(brush), Math.PI, 0.3));
  return shot.effect(stopped + TIMES.plate, TIMES.stand - TIMES.plate, plate);
}
