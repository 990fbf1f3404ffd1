import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { Box, Layout, Point } from '../layout.ts';
import { placeCell, reelBox } from '../locate.ts';
import { memoWhile } from '../memo.ts';
import type { Scene } from '../scene.ts';
import type { Brush } from './brush.ts';
import { blend, tintOf, WHITE } from './colors.ts';
import { Print } from './layer.ts';
import { paintMechanics } from './mechanics.ts';
import { paintBacking } from './pieces.ts';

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

/** What has a frame: the board, or where reels differ in height, each run of reels that are at least so tall. The lowest come first. */
const framedOf = memoWhile(({ board, reels }: Layout): Box[] => {
  const heights = [...new Set(reels.map(({ h }) => h))].sort((a, b) => a - b);
  if (heights.length === 1) return [board];
  return heights.flatMap((h) =>
    reels.flatMap(({ x, w }, first) => {
      if ((reels[first - 1]?.h ?? 0) >= h) return [];
      const end = reels.findIndex((reel, col) => col >= first && reel.h < h);
      const run = reels.slice(first, end < 0 ? undefined : end);
      const own = run.find((reel) => reel.h === h);
      return own ? [{ x: x + (w * (run.length - 1)) / 2, y: own.y, w: w * run.length, h }] : [];
    }),
  );
});

/** Where each piece of a frame lies. */
const tilesOf = memoWhile((board: Box, brush: Brush) => {
  const down = spans(board.y, board.h, brush);
  return spans(board.x, board.w, brush).flatMap((x) =>
    down
      .filter((y) => x.third !== 1 || y.third !== 1)
      .map((y) => ({
        part: y.third * 3 + x.third,
        print: Object.assign(new Print(), {
          x: (x.from + x.to) / 2,
          y: (y.from + y.to) / 2,
          w: x.to - x.from,
          h: y.to - y.from,
        }),
      })),
  );
});

/** A pale reel is shaded in the theme's own colour, since grey would look like dirt. */
function shadeOf({ artwork: { palette } }: Brush): number {
  return blend(blend(tintOf(palette.panel), tintOf(palette.accentDark), 0.3), WHITE, 0.16);
}

const reel = new Print();
const middle = { x: 0, y: 0 };

/** `paintSpinning` paints the reels that are in motion. */
export function paintCabinet(brush: Brush, scene: Scene, paintSpinning: () => void): void {
  // Frames of several heights cross each other's windows, so those go behind the reels.
  const isStepped = framedOf(brush.layout).length > 1;
  if (isStepped) paintFrames(brush, scene);
  paintReels(brush, scene);
  paintMechanics(brush, scene, 'reels');
  paintSpinning();
  if (!isStepped) paintFrames(brush, scene);
}

function paintReels(brush: Brush, scene: Scene): void {
  const { shade, teaseShade, focus, pieces } = scene;
  const { cabinet, pictures, layout } = brush;
  const { backing } = mechanicsOf(brush.config);
  const dark = shadeOf(brush);
  const texture = pictures.part('reel');
  const paintReel = (): void => cabinet.print(texture, reel);
  pieces.forEach((column, col) => {
    const teased = teaseShade * (1 - (focus[col]?.light ?? 0));
    const darkness = Math.max(shade, teased);
    const box = reelBox(layout, col);
    reel.x = box.x;
    reel.y = box.y;
    reel.w = box.w + 1;
    reel.h = box.h + 2;
    reel.tint = blend(WHITE, dark, darkness);
    reel.alpha = 1;
    paintReel();
    if (scene.reelsCovered >= 1) return;
    if (backing) for (const piece of column) paintBacking(brush, piece, teased);
    if (backing || darkness <= 0) return;
    // A winner keeps its own piece of the reel in the light.
    reel.tint = WHITE;
    column.forEach((piece) => {
      reel.alpha = Math.max(piece.glow, piece.isTeased ? teaseShade : 0) * piece.alpha;
      if (reel.alpha === 0 || brush.time < piece.from) return;
      const { y } = placeCell(layout, piece, middle);
      cabinet.clip({ top: y - box.cellHeight / 2, bottom: y + box.cellHeight / 2 }, paintReel);
    });
  });
}

function paintFrames(brush: Brush, { chase }: Scene): void {
  const parts = brush.pictures.frame();
  for (const box of framedOf(brush.layout)) {
    tilesOf(box, brush).forEach(({ part, print }) => {
      if (parts[part]) brush.cabinet.print(parts[part], print);
    });
    if (brush.artwork.theme.bulbs) paintBulbs(brush, box, brush.reducedMotion ? 0 : chase);
  }
}

const bulbsOf = memoWhile(bulbPoints);
/** Milliseconds for the light to move on by a whole wave. Even in turbo, a bulb lights under three times a second. */
const CHASE = { resting: 1700, winning: 800 };
const off = Object.assign(new Print(), { tint: 0x9a4a10 });
const on = Object.assign(new Print(), { tint: 0xffe9a8, light: true });

/** `chase` goes from the slow wave of the ambient clock (0) to a win's quick one (1). */
function paintBulbs(brush: Brush, box: Box, chase: number): void {
  const { cabinet, pictures, layout, ambience, time } = brush;
  const bulbs = bulbsOf(box, brush);
  const waves = Math.round(bulbs.length / 7);
  const disc = pictures.shape('disc');
  const glow = pictures.shape('glow');
  off.w = off.h = layout.frameUnit * 0.13;
  on.w = on.h = layout.frameUnit * (0.42 + 0.3 * chase);
  const slow = ambience.time / CHASE.resting;
  const quick = time / CHASE.winning;
  for (let index = 0; index < bulbs.length; index++) {
    const { x, y } = bulbs[index] as Point;
    const along = (index * waves) / bulbs.length;
    on.alpha =
      Math.cos(2 * Math.PI * (along - slow)) * (1 - chase) + Math.cos(2 * Math.PI * (along - quick)) * chase;
    off.alpha = -0.6 * on.alpha;
    const bulb = on.alpha < 0 ? off : on;
    bulb.x = x;
    bulb.y = y;
    cabinet.print(bulb === off ? disc : glow, bulb);
  }
}

/** Where the frame's bulbs are, clockwise: four to a tile, an eighth of a tile outside the window. */
function bulbPoints(board: Box, brush: Brush): Point[] {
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
