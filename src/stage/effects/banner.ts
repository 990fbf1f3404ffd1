import type { Cell } from '../../engine/events.ts';
import { cellStyle } from '../../mechanic/client/registry.ts';
import { TRIMMINGS } from '../acts/trimmings.ts';
import { type Brush, stamp } from '../paint/brush.ts';
import { blend, cssOf, tintOf, WHITE } from '../paint/colors.ts';
import { printNumber, printWords } from '../paint/lettering.ts';
import type { Texture } from '../paint/materials.ts';
import { textureOf } from '../paint/pieces.ts';
import { paintPlate } from '../paint/plate.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { easeIn, noise, overshoot, within } from './curves.ts';
import { type Reading, readingText } from './labels.ts';
import { paintShower } from './shower.ts';

/** What a banner shows at one moment. The places of its parts are in docs/motion.md. */
export interface Banner {
  /** The picture behind the lettering. Without one, the lettering stands in light alone. */
  emblem?: Texture | undefined;
  /** Set if the emblem is the signboard, whose lettering has less room. */
  isSignboard?: boolean;
  /** Set for a return at or below the stake, which has no rays. */
  isPlain?: boolean;
  /** The title's and the rays' colour. */
  tint?: number;
  /** Whether the emblem takes that colour too. */
  isTinted?: boolean;
  /** How dark the game is behind it. */
  veil?: number;
  /** Stands above the title, with how many of it there were. */
  cell?: Cell | undefined;
  count?: number | undefined;
  title: string;
  /** Under the title: an amount, or else a few words, or else sparks. */
  reading?: Reading | undefined;
  words?: string;
  /** A sentence below it all. */
  note?: string | undefined;
  /** Multiples of their usual sizes. */
  size?: number;
  titleSize?: number;
  readingSize?: number;
  /** How rich a shower of coins it has, from 0. */
  shower?: number;
}

/** Milliseconds in which light crosses an emblem, and a spark comes and goes. */
const SHEEN = 1300;

/**
 * Dims the game and shows a banner for `length` milliseconds. `describe` is asked on every frame.
 *
 * @example
 * const over = announce(shot, 0, 1400, ({ text }) => ({ title: words(text).title, reading: { factor: 2 } }));
 */
export function announce(
  shot: Shot,
  at: number,
  length: number,
  describe: (brush: Brush, time: number) => Banner,
): number {
  return shot.effect(at, length, (brush, progress) => {
    const time = progress * length;
    paintBanner(brush, describe(brush, time), time, length);
  });
}

function paintBanner(brush: Brush, banner: Banner, time: number, length: number): void {
  const { front, pictures, layout, camera, reducedMotion } = brush;
  const { emblem, isSignboard, cell, title, reading, words, note, shower } = banner;
  const { tint = tintOf(brush.artwork.palette.accent), size = 1, titleSize = 1, readingSize = 1 } = banner;
  const { enter, leave } = TIMINGS.banner;
  const gone = easeIn(within(time, length - leave, length));
  const alpha = within(time, 0, enter / (reducedMotion ? 2 : 5)) * (1 - gone);
  const scale =
    size * (reducedMotion ? 1 : (0.4 + 0.6 * overshoot(within(time, 0, enter))) * (1 + gone * 0.15));
  const { x, w, h } = layout.banner;
  const y = layout.banner.y - (note ? h * 0.05 : 0);
  const line = (offset: number): { x: number; y: number } => ({ x, y: y + h * offset * scale });
  const breath = reducedMotion ? 0 : Math.sin(time / 330);

  camera.veil = Math.max(camera.veil, alpha * (banner.veil ?? 0.72));
  const wheel = {
    tint: blend(tint, WHITE, 0.15),
    alpha: banner.isPlain ? 0 : alpha,
    rotation: reducedMotion ? 0 : time / 3000,
    light: true,
  };
  stamp(brush, front, 'rays', line(0), w * (1.2 + 0.1 * (shower ?? 0)) * scale, wheel);
  if (shower !== undefined) paintShower(brush, time, shower, tint, alpha);
  const swell = scale * (1 + breath * 0.016);
  if (emblem)
    front.draw(emblem, x, y, w * swell, h * swell, {
      alpha,
      tint: banner.isTinted ? blend(tint, WHITE, 0.4) : WHITE,
    });
  else {
    front.draw(pictures.shape('glow'), x, y, w * 1.4 * scale, h * 1.1 * scale, { tint: 0, alpha });
    paintPlate(brush, { ...line(0.25), w: w * 0.58, h: h * 0.24 }, scale, alpha, front);
  }
  if (!reducedMotion && !banner.isPlain && alpha === 1) {
    const actor = { x, y, w: w * swell, h: h * swell, size: h, rotation: 0, tint, seed: 0 };
    if (emblem)
      TRIMMINGS.shine({ ...brush, light: front }, { ...actor, texture: emblem }, (time / SHEEN) % 1);
    for (let spark = 0; spark < 10; spark++) {
      const turns = time / SHEEN + spark / 10;
      const seed = spark + 10 * Math.floor(turns);
      const at = {
        x: x + w * scale * 0.9 * (noise(seed, 0) - 0.5),
        // Above the lettering, since a spark beside an amount reads as an asterisk.
        y: y - h * scale * (0.16 + 0.3 * noise(seed, 1)),
      };
      stamp(brush, front, 'sparkle', at, h * 0.11 * Math.sin(Math.PI * (turns % 1)), {
        light: true,
        rotation: turns,
      });
    }
  }
  if (cell) {
    const side = h * 0.38 * scale;
    const at = line(-0.29 + breath * 0.006);
    stamp(brush, front, 'glow', at, side * 1.7, { tint, alpha: alpha * 0.8, light: true });
    front.draw(textureOf(brush, cell), at.x, at.y, side, side, { alpha });
    const print = { size: h * 0.16, width: h * 0.28, face: 'plain', scale, alpha } as const;
    cellStyle(brush.config, cell)?.printOnBanner?.(brush, cell, at, h, { scale, alpha });
    if (banner.count)
      printNumber(brush, front, `${banner.count}×`, { x: at.x - side * 0.68, y: at.y }, print);
  }

  const [titleAt, readingAt] = isSignboard ? [-0.11, 0.13] : [0.005, 0.25];
  const titleStyle = {
    size: h * (isSignboard ? 0.14 : 0.22),
    width: w * (isSignboard ? 0.62 : 0.8),
    face: cssOf(tint),
    alpha,
  };
  // A title's rim would close up a plain space.
  printWords(brush, front, title.replaceAll(' ', '\u2002'), line(titleAt), {
    ...titleStyle,
    scale: scale * (reducedMotion ? 1 : titleSize),
  });
  const style = { width: w * 0.48, scale: scale * (reducedMotion ? 1 : readingSize), alpha };
  if (reading !== undefined)
    printNumber(brush, front, readingText(brush, reading), line(readingAt), {
      ...style,
      size: h * (isSignboard ? 0.2 : 0.15),
    });
  else if (words) printWords(brush, front, words, line(readingAt), { ...style, size: h * 0.1, face: 'gold' });
  else {
    const { y } = line(readingAt);
    for (const place of [-1, 0, 1])
      stamp(
        brush,
        front,
        'sparkle',
        { x: x + place * h * 0.16 * scale, y },
        h * scale * (0.14 + 0.03 * breath * place),
        { tint: 0xffe27a, alpha },
      );
  }
  if (note) paintNote(brush, note, { x, y: y + h * 0.54 * size }, alpha * within(time, enter / 2, enter));
}

/** A sentence on a plate. On an upright screen, a long one takes two lines. */
function paintNote(brush: Brush, note: string, { x, y }: { x: number; y: number }, alpha: number): void {
  const { front, layout, viewport } = brush;
  const size = Math.max(layout.banner.h * 0.062, layout.portrait ? layout.banner.w * 0.052 : 0);
  const width = viewport.width * 0.8;
  const cut = note.length * size * 0.5 > width ? note.indexOf(' ', note.length * 0.42) : -1;
  const lines = cut < 0 ? [note] : [note.slice(0, cut), note.slice(cut + 1)];
  const middle = y + size * 0.65 * (lines.length - 1);
  const longest = Math.max(...lines.map(({ length }) => length)) * size * 0.5;
  const tall = size * (1.1 + 1.35 * lines.length);
  const plate = { x, y: middle, w: Math.min(viewport.width, longest + tall * 1.5), h: tall };
  paintPlate(brush, plate, 1, alpha, front);
  lines.forEach((text, index) => {
    printWords(
      brush,
      front,
      text,
      { x, y: y + size * 1.3 * index },
      { size, width: plate.w - tall * 0.9, face: 'sentence', tint: 0xfff0c8, alpha },
    );
  });
}
