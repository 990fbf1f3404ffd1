import { reelBox } from '../locate.ts';
import { stamp, stroke } from '../paint/brush.ts';
import { tintOf } from '../paint/colors.ts';
import type { Effect } from '../shot.ts';
import { envelope, noise } from './curves.ts';
import { tintFor } from './sparks.ts';

/** A frame of light round one reel. It has a dark edge, so that it shows on a pale reel too. */
export function teaseFrame(col: number): Effect {
  return (brush, progress) => {
    const { front, cabinet, layout, pictures, artwork } = brush;
    const { x, y, w, h } = reelBox(layout, col);
    const alpha = envelope(progress, 0.12, 0.15);
    const tint = tintFor(brush, undefined);
    const [left, right, top, bottom] = [x - w / 2, x + w / 2, y - h / 2, y + h / 2];
    const corners = [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
    const width = Math.max(4, w * 0.06);
    cabinet.draw(pictures.shape('solid'), x, y, w, h, {
      tint,
      alpha: alpha * (0.15 + 0.25 * progress),
      light: true,
    });
    const strands = [
      ['beam', 9, { tint, alpha }],
      ['bar', 1.7, { tint: tintOf(artwork.palette.accentDark), alpha }],
      ['bar', 1.1, { tint: tintOf(artwork.palette.accent), alpha }],
      ['bar', 0.4, { alpha }],
    ] as const;
    for (const [shape, times, ink] of strands) {
      corners.forEach((corner, index) => {
        stroke(brush, front, shape, [corner, corners[(index + 1) % 4] ?? corner], width * times, ink);
        stamp(brush, front, shape === 'bar' ? 'disc' : 'glow', corner, width * times * 0.9, ink);
      });
    }
    for (let spark = 0; spark < 14 && !brush.reducedMotion; spark++) {
      const rise = (progress * (1 + noise(col, spark)) + noise(col, spark + 20)) % 1;
      const at = { x: spark % 2 ? left : right, y: bottom - h * rise };
      stamp(brush, front, 'sparkle', at, width * 7 * Math.sin(Math.PI * rise), { alpha, light: true });
    }
  };
}
