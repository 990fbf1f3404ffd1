import { type Brush, stamp } from '../paint/brush.ts';
import { blend, tintOf, WHITE } from '../paint/colors.ts';
import type { Texture } from '../paint/materials.ts';
import type { Effect } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { easeIn, easeOut, envelope, noise, within } from './curves.ts';
import { paintBolt } from './sparks.ts';

/** `shut` runs from 0 to 1 and back. `time` is since the start, in milliseconds. */
type Cover = (brush: Brush, picture: Texture, shut: number, time: number) => void;

const { close, open } = TIMINGS.transition;

function wash({ front, pictures, viewport: { width, height }, artwork }: Brush, alpha: number): void {
  front.draw(pictures.shape('solid'), width / 2, height / 2, width * 1.1, height * 1.1, {
    tint: tintOf(artwork.palette.panel),
    alpha,
  });
}

function glow(brush: Brush, shut: number): void {
  const { viewport, layout, artwork } = brush;
  wash(brush, shut);
  const size = Math.max(viewport.width, viewport.height) * 1.5 * (brush.reducedMotion ? 1 : easeOut(shut));
  stamp(brush, brush.front, 'glow', layout.banner, size, {
    tint: tintOf(artwork.palette.glow),
    alpha: shut * 0.8,
    light: true,
  });
}

const COVERS: Record<'doors' | 'clouds', Cover> = {
  doors(brush, picture, shut, time) {
    const { front, pictures, viewport, camera, artwork } = brush;
    const { width, height } = viewport;
    const zoom = 1.04 * Math.max(width / picture.width, height / picture.height);
    const gap = brush.reducedMotion ? 0 : (width / 2) * (1 - easeIn(shut));
    // The doors darken behind a card.
    const ink = {
      alpha: brush.reducedMotion ? shut : 1,
      tint: blend(WHITE, 0x605050, shut * within(time, close + 150, close + 500)),
    };
    camera.veil = Math.max(camera.veil, shut * 0.7);
    for (const side of [-1, 1]) {
      const x = width / 2 + side * gap;
      front.clip(side < 0 ? { right: x } : { left: x }, () =>
        front.draw(picture, x, height / 2, picture.width * zoom, picture.height * zoom, ink),
      );
    }
    const clash = brush.reducedMotion ? 0 : envelope(within(time, close - 40, close + 500), 0.08, 0.9);
    front.draw(pictures.shape('glow'), width / 2, height / 2, width * 0.25, height * 2, {
      tint: tintOf(artwork.palette.glow),
      alpha: clash,
      light: true,
    });
  },

  clouds(brush, picture, shut, time) {
    const { front, viewport, artwork, reducedMotion } = brush;
    const { width, height } = viewport;
    const wide = Math.max(width * 0.75, height * 0.7);
    const tall = (wide * picture.height) / picture.width;
    const rows = Math.ceil(height / (tall * 0.6)) + 1;
    wash(brush, within(shut, 0.5, 1));
    // The nearer ones are larger and lighter, come later and drift faster.
    for (let cloud = 0; cloud < rows * 2 + 2; cloud++) {
      const side = cloud % 2 ? 1 : -1;
      const isNear = cloud >= rows * 2;
      const zoom = isNear ? 1.25 : 0.85 + 0.3 * noise(cloud, 3);
      const away = reducedMotion ? 0 : 1 - easeOut(within(shut, isNear ? 0.3 : 0.2 * noise(cloud, 0), 1));
      const drift = reducedMotion ? 0 : time / (isNear ? 22_000 : 70_000);
      const x =
        width * (0.5 + side * ((isNear ? 0.48 : 0.24 + 0.1 * noise(cloud, 1)) - drift)) +
        side * away * (width * 0.3 + (wide * zoom) / 2);
      const y = isNear
        ? height * (0.5 + side * 0.45)
        : (height * (Math.floor(cloud / 2) + 0.3 * (noise(cloud, 2) - 0.5))) / (rows - 1);
      front.draw(picture, x, y, wide * zoom, tall * zoom, {
        alpha: reducedMotion ? shut : 1,
        tint: isNear ? WHITE : 0x9a94b8,
      });
    }
    const strike = reducedMotion ? 0 : envelope(within(time, close - 220, close + 160), 0.15, 0.6);
    const ink = { tint: tintOf(artwork.palette.glow), alpha: strike, light: true };
    if (strike > 0)
      paintBolt(
        brush,
        [
          { x: width * 0.56, y: 0 },
          { x: width * 0.46, y: height },
        ],
        Math.min(width, height) * 0.16,
        3,
        ink,
        front,
      );
  },
};

/** Covers the screen in the theme's way, and opens it again at the end. `length` is the effect's. */
export function transition(length: number): Effect {
  return (brush, progress) => {
    const time = progress * length;
    const shut = Math.min(within(time, 0, close), within(length - time, 0, open));
    const { transition: way = 'glow' } = brush.artwork.theme;
    const picture = brush.pictures.largePicture('transition');
    if (way === 'glow' || !picture) glow(brush, shut);
    else COVERS[way](brush, picture, shut, time);
  };
}
