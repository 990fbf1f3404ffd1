import type { Layout } from '../layout.ts';
import { memoWhile } from '../memo.ts';
import type { Scene } from '../scene.ts';
import { paintAmbient } from './ambient.ts';
import type { Brush } from './brush.ts';
import { blend, WHITE } from './colors.ts';
import { type Edges, Print } from './layer.ts';

/** The parts of the screen that the reels leave in sight. */
const showing = memoWhile(({ board, reels }: Layout, { pictures }: Brush): Edges[] => {
  if (!pictures.hasOpaqueReels || reels.some(({ h }) => h < board.h)) return [{}];
  const [top, bottom] = [board.y - board.h / 2, board.y + board.h / 2];
  return [
    { bottom: top },
    { top: bottom },
    { top, bottom, right: board.x - board.w / 2 },
    { top, bottom, left: board.x + board.w / 2 },
  ];
});

const print = new Print();

export function paintBackdrop(brush: Brush, { featureBackdrop, teaseShade }: Scene): void {
  const { sky, pictures, viewport } = brush;
  const { width, height } = viewport;
  print.x = width / 2;
  print.y = height / 2;
  print.tint = blend(WHITE, 0, teaseShade * 0.55);
  for (const feature of [false, true]) {
    print.alpha = feature ? featureBackdrop : Number(featureBackdrop < 1);
    if (print.alpha === 0) continue;
    const texture = pictures.background(feature);
    const zoom = Math.max(width / texture.width, height / texture.height);
    print.w = texture.width * zoom;
    print.h = texture.height * zoom;
    const paint = (): void => sky.print(texture, print);
    for (const edges of showing(brush.layout, brush)) sky.clip(edges, paint);
  }
  paintAmbient(brush, print, featureBackdrop);
}
