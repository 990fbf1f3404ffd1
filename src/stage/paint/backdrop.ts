import type { Point } from '../layout.ts';
import type { Scene } from '../scene.ts';
import type { Brush } from './brush.ts';
import { paintSockets } from './sockets.ts';

const THIRDS = [0, 1 / 3, 2 / 3, 1];

/** One stretch of the frame along an axis: which third of the picture it shows, and where. */
interface Span {
  third: number;
  from: number;
  to: number;
}

/** A corner at each end, and the middle third repeated a whole number of times between them. */
function spans(centre: number, length: number, { layout, viewport }: Brush): Span[] {
  const unit = layout.frameUnit;
  const snap = (value: number): number => Math.round(value * viewport.resolution) / viewport.resolution;
  const inner = length - unit;
  const tiles = Math.max(1, Math.round(inner / unit));
  const start = centre - inner / 2;
  const steps = Array.from({ length: tiles + 1 }, (_, tile) => start + (inner * tile) / tiles);
  const edges = [start - unit, ...steps, start + inner + unit].map(snap);
  return edges.slice(1).map((to, index) => ({
    third: index === 0 ? 0 : index <= tiles ? 1 : 2,
    from: edges[index] ?? to,
    to,
  }));
}

export function paintBackdrop(brush: Brush, { mood }: Scene): void {
  const { back, pictures, viewport } = brush;
  for (const feature of [false, true]) {
    const alpha = feature ? mood : Number(mood < 1);
    if (alpha === 0) continue;
    const texture = pictures.background(feature);
    const zoom = Math.max(viewport.width / texture.width, viewport.height / texture.height);
    back.draw(texture, viewport.width / 2, viewport.height / 2, texture.width * zoom, texture.height * zoom, {
      alpha,
    });
  }
}

export function paintCabinet(brush: Brush, scene: Scene): void {
  const { shade, pieces } = scene;
  const { back, pictures, layout } = brush;
  const { board, cell } = layout;
  pieces.forEach((_, col) => {
    back.draw(
      pictures.part('reel'),
      board.x - board.w / 2 + (col + 0.5) * cell.w,
      board.y,
      cell.w + 1,
      board.h + 2,
    );
  });
  paintSockets(brush, scene);
  back.draw(pictures.shape('solid'), board.x, board.y, board.w + 2, board.h + 2, {
    tint: 0x0d0410,
    alpha: shade * 0.6,
  });

  const rows = spans(board.y, board.h, brush);
  for (const x of spans(board.x, board.w, brush)) {
    for (const y of rows) {
      if (x.third === 1 && y.third === 1) continue;
      const texture = pictures.cut('frame', THIRDS, THIRDS, x.third, y.third);
      back.draw(texture, (x.from + x.to) / 2, (y.from + y.to) / 2, x.to - x.from, y.to - y.from);
    }
  }
}

/** Where the frame's bulbs are, clockwise: four to a tile, an eighth of a tile outside the window. */
export function bulbPoints(brush: Brush): Point[] {
  const { board } = brush.layout;
  const along = (centre: number, length: number): number[] =>
    spans(centre, length, brush)
      .flatMap(({ from, to }) => [1, 3, 5, 7].map((eighth) => from + ((to - from) * eighth) / 8))
      .slice(1, -1);
  const [xs, ys] = [along(board.x, board.w), along(board.y, board.h)];
  const [left = 0, right = 0, top = 0, bottom = 0] = [xs[0], xs.at(-1), ys[0], ys.at(-1)];
  return [
    ...xs.slice(1).map((x) => ({ x, y: top })),
    ...ys.slice(1).map((y) => ({ x: right, y })),
    ...xs
      .toReversed()
      .slice(1)
      .map((x) => ({ x, y: bottom })),
    ...ys
      .toReversed()
      .slice(1)
      .map((y) => ({ x: left, y })),
  ];
}
