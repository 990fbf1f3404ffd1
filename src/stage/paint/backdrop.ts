import type { Box, Layout } from '../layout.ts';
import { memoWhile } from '../memo.ts';
import type { Scene } from '../scene.ts';
import { paintAmbient } from './ambient.ts';
import type { Brush } from './brush.ts';
import { blend, WHITE } from './colors.ts';
import type { Edges } from './layer.ts';

/** The parts of the screen that the reels leave in sight. */
const showing = memoWhile(({ board }: Layout, { pictures }: Brush): Edges[] => {
  if (!pictures.hasOpaqueReels) return [{}];
  const [top, bottom] = [board.y - board.h / 2, board.y + board.h / 2];
  return [
    { bottom: top },
    { top: bottom },
    { top, bottom, right: board.x - board.w / 2 },
    { top, bottom, left: board.x + board.w / 2 },
  ];
});

export function paintBackdrop(brush: Brush, { featureBackdrop, teaseShade }: Scene): void {
  const { sky, pictures, viewport } = brush;
  const { width, height } = viewport;
  let world: Box = { x: width / 2, y: height / 2, w: width, h: height };
  for (const feature of [false, true]) {
    const alpha = feature ? featureBackdrop : Number(featureBackdrop < 1);
    if (alpha === 0) continue;
    const texture = pictures.background(feature);
    const zoom = Math.max(width / texture.width, height / texture.height);
    world = { ...world, w: texture.width * zoom, h: texture.height * zoom };
    for (const edges of showing(brush.layout, brush))
      sky.clip(edges, () =>
        sky.draw(texture, world.x, world.y, world.w, world.h, {
          alpha,
          tint: blend(WHITE, 0, teaseShade * 0.55),
        }),
      );
  }
  paintAmbient(brush, world, featureBackdrop);
}
