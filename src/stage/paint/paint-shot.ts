import type { Shot } from '../shot.ts';
import { paintBackdrop, paintCabinet } from './backdrop.ts';
import type { Brush } from './brush.ts';
import { paintMeters } from './meters.ts';
import { paintPayline } from './paylines.ts';
import { paintPieces } from './pieces.ts';
import { paintFactors } from './sockets.ts';

/** One whole frame, from back to front. */
export function paintShot(brush: Brush, shot: Shot): void {
  const { scene } = shot;
  paintBackdrop(brush, scene);
  paintCabinet(brush, scene);
  shot.paintEffects(brush, 'reels');
  paintPieces(brush, scene);
  paintFactors(brush, scene);
  for (const payline of scene.paylines) paintPayline(brush, payline);
  paintMeters(brush, scene);
  shot.paintEffects(brush, 'top');
}
