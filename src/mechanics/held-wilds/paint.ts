import {
  type Art,
  type Box,
  type Brush,
  blend,
  locate,
  type Palette,
  paintPlate,
  printWords,
  reelBox,
  type Scene,
  stamp,
  standInSvg,
  stroke,
  tintFor,
  tintOf,
  WHITE,
} from '../../mechanic/client.ts';
import { type Frame, partOf } from './scene.ts';
import { words } from './text/words.ts';

/** How far outside its place an open frame stands, in cells. */
const OPEN = 0.22;

function padlock({ accent, accentDark }: Palette): string {
  return standInSvg(
    128,
    128,
    `<linearGradient id="a" x2="0" y2="1"><stop stop-color="#fff"/><stop offset=".3" stop-color="${accent}"/><stop offset="1" stop-color="${accentDark}"/></linearGradient>
<g fill="none" stroke-linecap="round"><path d="M40 60V42a24 24 0 0 1 48 0v18" stroke="#140c1c" stroke-width="24"/><path d="M40 60V42a24 24 0 0 1 48 0v18" stroke="#e8ecf4" stroke-width="12"/></g>
<rect x="18" y="54" width="92" height="66" rx="16" fill="url(#a)" stroke="#140c1c" stroke-width="10"/>
<path d="M64 70a11 11 0 0 1 6 20l3 15H55l3-15a11 11 0 0 1 6-20z" fill="#140c1c"/>`,
  );
}

export const LOCK: Art = { name: 'wild-lock', standIn: padlock };

function rimOf({ layout }: Brush): number {
  return Math.max(2.5, layout.cell.w * 0.04);
}

function boxOf(brush: Brush, { col, row, bottom, lift }: Frame): Box {
  const { layout } = brush;
  const top = locate(layout, { col, row: row - 0.5 - lift });
  const foot = locate(layout, { col, row: bottom + 0.5 - lift });
  const rim = rimOf(brush);
  return { x: top.x, y: (top.y + foot.y) / 2, w: layout.cell.w - rim, h: foot.y - top.y - rim };
}

/** A frame is as dim as the brightest wild in it. */
function dimOf({ pieces }: Scene, { col, row, bottom }: Frame): number {
  const inside = pieces[col]?.slice(row, bottom + 1) ?? [];
  return inside.length > 0 ? Math.min(...inside.map(({ dim }) => dim)) : 0;
}

function paintFrame(brush: Brush, layer: Brush['back'], frame: Frame, dim: number): void {
  const { layout, pictures } = brush;
  const { accent, accentDark, panel } = brush.artwork.palette;
  const { alpha, shut } = frame;
  const { x, y, w, h } = boxOf(brush, frame);
  const dimmed = (tint: number): number => blend(tint, tintOf(panel), dim * 0.65);
  const own = tintFor(brush, frame.cell);
  const lit = alpha * (1 - dim);
  layer.draw(pictures.shape('solid'), x, y, w, h, { tint: dimmed(blend(own, tintOf(panel), 0.62)), alpha });
  layer.draw(pictures.shape('glow'), x, y, w * 1.3, h * 1.3, { tint: own, alpha: lit * 0.8, light: true });
  layer.draw(pictures.shape('rays'), x, y, w, h, { tint: own, alpha: lit * 0.7, light: true });

  const open = brush.reducedMotion ? 0 : layout.cell.w * OPEN * (1 - shut);
  const [across, down] = [w / 2 + open, h / 2 + open];
  const corners = [
    { x: x - across, y: y - down },
    { x: x + across, y: y - down },
    { x: x + across, y: y + down },
    { x: x - across, y: y + down },
  ];
  const rim = rimOf(brush);
  const strands = [
    ['beam', 6, { tint: tintOf(accent), alpha: lit * 0.7, light: true }],
    ['bar', 1.9, { tint: dimmed(tintOf(accentDark)), alpha }],
    ['bar', 1.2, { tint: dimmed(tintOf(accent)), alpha }],
    ['bar', 0.35, { tint: dimmed(WHITE), alpha }],
  ] as const;
  for (const [shape, times, ink] of strands) {
    corners.forEach((corner, index) => {
      stroke(brush, layer, shape, [corner, corners[(index + 1) % 4] ?? corner], rim * times, ink);
      if (shape === 'bar') stamp(brush, layer, 'disc', corner, rim * times * 1.6, ink);
    });
  }
}

/** At rest they lie on the cabinet, under the lines of wins. While the reels spin they are painted over those. */
export function paintFrames(brush: Brush, scene: Scene, layer = brush.cabinet): void {
  for (const frame of partOf(scene).frames)
    if (frame.alpha > 0) paintFrame(brush, layer, frame, dimOf(scene, frame));
}

export function paintLocks(brush: Brush, scene: Scene): void {
  for (const frame of partOf(scene).frames) {
    const size = reelBox(brush.layout, frame.col).symbolSize * 0.38;
    const { x, y, w, h } = boxOf(brush, frame);
    const grown = size * (brush.reducedMotion ? 1 : 2 - frame.shut);
    const ink = {
      alpha: frame.alpha * frame.shut,
      tint: blend(WHITE, tintOf(brush.artwork.palette.panel), dimOf(scene, frame) * 0.5),
    };
    const [left, top] = [x - w / 2 + size * 0.36, y - h / 2 + size * 0.42];
    brush.back.draw(brush.pictures.art(LOCK.name), left, top, grown, grown, ink);
  }
}

/** The word stands on the top edge of the board, where it hides no wild. */
export function paintSign(brush: Brush, scene: Scene): void {
  const { alpha, scale } = partOf(scene).sign;
  if (alpha <= 0) return;
  const { front, layout, pictures } = brush;
  const { board } = layout;
  const w = Math.min(board.w * 0.62, board.h * 0.8);
  const h = w * 0.27;
  const box = { x: board.x, y: Math.max(h / 2, board.y - board.h / 2 - h * 0.3), w, h };
  const glow = { tint: tintFor(brush, undefined), alpha, light: true };
  front.draw(pictures.shape('glow'), box.x, box.y, w * 1.9 * scale, box.h * 2.8 * scale, glow);
  paintPlate(brush, box, scale, alpha, front);
  const style = { size: box.h * 0.56, width: w * 0.72, scale, alpha, face: 'gold' } as const;
  printWords(brush, front, words(brush.text).respin, box, style);
}
