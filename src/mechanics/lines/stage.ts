import {
  type Brush,
  between,
  locate,
  type Point,
  type Position,
  type PublicConfig,
  stamp,
  stroke,
  tintOf,
  type WinOutline,
  within,
} from '../../mechanic/client.ts';

/** Where on the board, from 0 to 1, a win's line is drawn from: the end that it was read from, or the middle of its run. */
function originOf({ features, board }: PublicConfig, cells: readonly Position[]): number {
  const [first = 0, last = 0] = [cells[0]?.col, cells.at(-1)?.col];
  if (features.lines?.direction === 'adjacent') return (first + last + 1) / 2 / board.reels;
  return Number(features.lines?.direction === 'both' && first === board.reels - 1);
}

/** The part of a leg that lies between two x. */
function cut([from, to]: [Point, Point], left: number, right: number): [Point, Point][] {
  const at = (x: number): Point => between(from, to, within(x, from.x, to.x));
  return from.x < right && to.x > left ? [[at(left), at(right)]] : [];
}

/** The line is drawn outwards from where its win starts, through a frame round each winning cell. */
export function paintPayline(brush: Brush, { win: { line = -1, cells }, reach, alpha }: WinOutline): void {
  const { back, light, layout, pictures } = brush;
  const rows = brush.config.lines[line];
  if (!rows) return;
  const { accent, accentDark } = brush.artwork.palette;
  const tint = tintOf(accent);
  const ends = [
    { col: -0.5, row: rows[0] ?? 0 },
    { col: rows.length - 0.5, row: rows.at(-1) ?? 0 },
  ] as const;
  const path = [ends[0], ...rows.map((row, col) => ({ col, row })), ends[1]].map((at) => locate(layout, at));
  const origin = originOf(brush.config, cells);
  const tip = (end: number): number =>
    layout.board.x + layout.board.w * (origin + (end - origin) * reach - 0.5);
  const legs = path.slice(1).flatMap((to, index) => cut([path[index] ?? to, to], tip(0), tip(1)));

  for (const cell of cells) {
    const { x, y } = locate(layout, cell);
    back.draw(pictures.shape('box'), x, y, layout.cell.w * 1.2, layout.cell.h * 1.2, {
      tint,
      alpha: alpha * reach,
    });
  }
  const width = Math.max(3, layout.symbolSize * 0.07);
  const strands = [
    { width: width * 1.6, ink: { tint: tintOf(accentDark), alpha: alpha * alpha } },
    { width, ink: { tint, alpha } },
    { width: width * 0.3, ink: { alpha: alpha * 0.85 } },
  ];
  for (const strand of strands) {
    for (const leg of legs) {
      stroke(brush, back, 'bar', leg, strand.width, strand.ink);
      stamp(brush, back, 'disc', leg[1], strand.width * 0.9, strand.ink);
    }
  }
  for (const leg of legs)
    stroke(brush, back, 'beam', leg, width * 5, { tint, alpha: alpha * 0.45, light: true });
  for (const head of [origin > 0 && legs[0]?.[0], origin < 1 && legs.at(-1)?.[1]])
    if (head && reach < 1) stamp(brush, light, 'glow', head, width * 14, { tint, alpha });
}
