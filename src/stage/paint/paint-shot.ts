import type { Shot } from '../shot.ts';
import { paintBackdrop } from './backdrop.ts';
import type { Brush } from './brush.ts';
import { paintCabinet } from './cabinet.ts';
import { paintMeters } from './meters.ts';
import { paintPayline } from './paylines.ts';
import { paintGlint, paintPieces } from './pieces.ts';
import { paintFactors } from './sockets.ts';

/** One whole frame, from back to front. */
export function paintShot(brush: Brush, shot: Shot): void {
  const { scene } = shot;
  if (!scene.covered) {
    paintBackdrop(brush, scene);
    paintCabinet(brush, scene);
    shot.paintEffects(brush, 'reels');
    for (const payline of scene.paylines) paintPayline(brush, payline);
    paintPieces(brush, scene);
    if (shot.isAtRest) paintGlint(brush, scene);
    paintFactors(brush, scene);
    paintMeters(brush, scene);
  }
  shot.paintEffects(brush, 'top');
}
