import {
  type Brush,
  between,
  locate,
  type Point,
  stamp,
  stroke,
  tintOf,
  type WinOutline,
} from '../../mechanic/client.ts';

/** The line is drawn from the left, through a frame round each winning cell. */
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
  const tip = layout.board.x + layout.board.w * (reach - 0.5);
  const legs = path.slice(1).flatMap((to, index): [Point, Point][] => {
    const from = path[index] ?? to;
    return from.x < tip ? [[from, between(from, to, Math.min(1, (tip - from.x) / (to.x - from.x)))]] : [];
  });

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
  const head = legs.at(-1)?.[1];
  if (head && reach < 1) stamp(brush, light, 'glow', head, width * 14, { tint, alpha });
}
