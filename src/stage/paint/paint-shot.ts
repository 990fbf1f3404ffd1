import { configAt } from '../../mechanic/client/registry.ts';
import { layoutWith } from '../locate.ts';
import type { Shot } from '../shot.ts';
import { paintBackdrop } from './backdrop.ts';
import type { Brush } from './brush.ts';
import { paintCabinet } from './cabinet.ts';
import { paintMechanics, paintOutlines } from './mechanics.ts';
import { paintMeters } from './meters.ts';
import { paintGlint, paintPieces } from './pieces.ts';

/** One whole frame, from back to front. */
export function paintShot(given: Brush, shot: Shot): void {
  const { scene, context } = shot;
  const config = configAt(given.config, scene.worldChanged ? context.after : context.before);
  const layout = layoutWith(given.layout, scene.heights);
  const brush = config === given.config && layout === given.layout ? given : { ...given, config, layout };
  if (!scene.covered) {
    paintBackdrop(brush, scene);
    paintCabinet(brush, scene, () => shot.paintEffects(brush, 'reels'));
    paintOutlines(brush, scene);
    paintPieces(brush, scene);
    if (shot.isAtRest) paintGlint(brush, scene);
    paintMechanics(brush, scene, 'overSymbols');
    paintMeters(brush, scene);
  }
  shot.paintEffects(brush, 'top');
}
