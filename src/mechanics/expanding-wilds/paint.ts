import {
  type Brush,
  blend,
  type Effect,
  easeOut,
  envelope,
  flourish,
  locate,
  noise,
  type Piece,
  paintPiece,
  pieceOf,
  reelBox,
  type Scene,
  stamp,
  stroke,
  tintFor,
  tintOf,
  WHITE,
} from '../../mechanic/client.ts';
import { type Pillar, partOf } from './scene.ts';

/** Where a covered symbol stays in sight, from the middle of its cell, and how large. */
const INSET = { col: -0.26, row: 0.25, scale: 0.5 };

/** The wilds that show on a pillar just now. Whatever takes them off the board takes the pillar too. */
function wildsOn({ time }: Brush, { pieces }: Scene, { col, cell }: Pillar): Piece[] {
  return (pieces[col] ?? []).filter(
    (piece) => piece.cell.symbol === cell.symbol && time >= piece.from && time < piece.until,
  );
}

function strengthOf(brush: Brush, scene: Scene, pillar: Pillar): number {
  const shown = Math.max(0, ...wildsOn(brush, scene, pillar).map(({ alpha }) => alpha));
  return shown * pillar.alpha * (1 - scene.reelsCovered);
}

/** In pixels. */
function edgesOf({ layout }: Brush, { col, row, reach }: Pillar): { x: number; top: number; bottom: number } {
  const reel = reelBox(layout, col);
  const { x, y } = locate(layout, { col, row });
  const edge = (side: number): number =>
    (y + (side * reel.cellHeight) / 2) * (1 - reach) + (reel.y + (side * reel.h) / 2) * reach;
  return { x, top: edge(-1), bottom: edge(1) };
}

function paintPillar(brush: Brush, pillar: Pillar, alpha: number, dim: number): void {
  const { cabinet, layout, pictures } = brush;
  const { accent, accentDark, panel } = brush.artwork.palette;
  const { x, top, bottom } = edgesOf(brush, pillar);
  const dimmed = (tint: number): number => blend(tint, tintOf(panel), dim * 0.65);
  const own = tintFor(brush, pillar.cell);
  const rim = Math.max(2.5, layout.cell.w * 0.04);
  const [w, h, y] = [layout.cell.w - rim, bottom - top - rim, (top + bottom) / 2];
  const axis = [
    { x, y: top },
    { x, y: bottom },
  ] as const;
  cabinet.draw(pictures.shape('solid'), x, y, w, h, { tint: dimmed(blend(own, tintOf(panel), 0.62)), alpha });
  stroke(brush, cabinet, 'beam', axis, w * 1.5, { tint: own, alpha: alpha * (1 - dim) * 0.8, light: true });
  cabinet.draw(pictures.shape('rays'), x, y, w, h * 1.1, {
    tint: own,
    alpha: alpha * (1 - dim) * 0.7,
    light: true,
  });
  const corners = [
    { x: x - w / 2, y: y - h / 2 },
    { x: x + w / 2, y: y - h / 2 },
    { x: x + w / 2, y: y + h / 2 },
    { x: x - w / 2, y: y + h / 2 },
  ];
  const strands = [
    ['beam', 7, { tint: tintOf(accent), alpha: alpha * (1 - dim) * 0.7, light: true }],
    ['bar', 1.8, { tint: dimmed(tintOf(accentDark)), alpha }],
    ['bar', 1.1, { tint: dimmed(tintOf(accent)), alpha }],
    ['bar', 0.35, { tint: dimmed(WHITE), alpha }],
  ] as const;
  for (const [shape, times, ink] of strands) {
    corners.forEach((corner, index) => {
      stroke(brush, cabinet, shape, [corner, corners[(index + 1) % 4] ?? corner], rim * times, ink);
      if (shape === 'bar') stamp(brush, cabinet, 'disc', corner, rim * times * 0.9, ink);
    });
  }
}

export function paintPillars(brush: Brush, scene: Scene): void {
  for (const pillar of partOf(scene).pillars) {
    const alpha = strengthOf(brush, scene, pillar);
    if (alpha > 0)
      paintPillar(brush, pillar, alpha, Math.min(...wildsOn(brush, scene, pillar).map(({ dim }) => dim)));
  }
}

export function paintInsets(brush: Brush, scene: Scene): void {
  const { pillars, insets } = partOf(scene);
  for (const { col, row, cell, shift, alpha: own } of insets) {
    const pillar = pillars.find((each) => each.col === col);
    if (!pillar || wildsOn(brush, scene, pillar).length === 0) continue;
    const alpha = own * (1 - scene.reelsCovered);
    const scale = 1 - (1 - INSET.scale) * shift;
    const piece = { ...pieceOf(cell, col + INSET.col * shift, row + INSET.row * shift), scale, alpha };
    const halo = reelBox(brush.layout, col).symbolSize * scale * 2.2;
    stamp(brush, brush.back, 'glow', locate(brush.layout, piece), halo, { tint: 0, alpha: alpha * shift });
    paintPiece(brush, piece);
  }
}

/** A flare at each end of a pillar as it grows, with sparks that run ahead of them. */
export function growingEdges(pillar: Pillar): Effect {
  return flourish((brush, progress) => {
    const { light, layout, pictures } = brush;
    const { x, top, bottom } = edgesOf(brush, pillar);
    const { w } = layout.cell;
    const alpha = envelope(progress, 0.1, 0.35);
    const tint = tintFor(brush, pillar.cell);
    for (const y of [top, bottom]) {
      light.draw(pictures.shape('glow'), x, y, w * 2, w * 0.8, { tint, alpha });
      light.draw(pictures.shape('glow'), x, y, w * 1.5, w * 0.2, { alpha });
    }
    for (let spark = 0; spark < 16; spark++) {
      const along = easeOut(progress) * (0.3 + 0.7 * noise(pillar.col, spark));
      const from = locate(layout, pillar).y;
      const at = {
        x: x + w * (noise(pillar.col, spark + 20) - 0.5),
        y: from + ((spark % 2 ? top : bottom) - from) * along,
      };
      stamp(brush, light, 'sparkle', at, w * 0.35 * Math.sin(Math.PI * progress), {
        alpha,
        rotation: progress * 3,
      });
    }
  });
}
