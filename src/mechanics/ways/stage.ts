import {
  type Brush,
  between,
  cellBox,
  type EventOf,
  locate,
  type Position,
  reelBox,
  type Scene,
  type Shot,
  stamp,
  stroke,
  TIMINGS,
  tintOf,
  type Win,
  type WinOutline,
  within,
} from '../../mechanic/client.ts';
import { WAYS } from './sounds.ts';

/** Between two reels, more links than these are drawn thinner. */
const MANY_LINKS = 9;

/** The win's cells, reel by reel from the left. */
function reelsOf(win: Win): Position[][] {
  return Array.from({ length: lengthOf(win) }, (_, reel) => win.cells.filter(({ col }) => col === reel));
}

function lengthOf({ cells }: Win): number {
  return cells.reduce((length, { col }) => Math.max(length, col + 1), 0);
}

function litShare(reach: number, length: number, col: number): number {
  return within(reach * length, col, col + 1);
}

/** A wash of light down the reel, and a lamp at each end of it. */
function paintLitReel(brush: Brush, col: number, alpha: number): void {
  const { back, light, layout, pictures } = brush;
  const { accent, glow } = brush.artwork.palette;
  const { x, y: middle, w, h } = reelBox(layout, col);
  // Over tiles, a strong wash would make the losers as bright as the winners.
  const wash = layout.sharesHeight ? 0.14 : 0.36;
  const ends = [
    { x, y: middle - h / 2 },
    { x, y: middle + h / 2 },
  ] as const;
  stroke(brush, back, 'bar', ends, w, { tint: tintOf(glow), alpha: alpha * wash, light: true });
  for (const { y } of ends) {
    const thickness = Math.max(3, w * 0.05);
    light.draw(pictures.shape('glow'), x, y, w * 1.25, thickness * 9, { tint: tintOf(accent), alpha });
    back.draw(pictures.shape('bar'), x, y, w * 0.8, thickness, { alpha });
  }
}

/** The reels of the lit wins light up from the left. Each is painted once, however many wins run through it. */
export function paintLitReels(brush: Brush, { outlines, pieces }: Scene): void {
  for (let col = 0; col < pieces.length; col++) {
    let most = 0;
    for (const { win, reach, alpha } of outlines)
      if (win.type === 'ways') most = Math.max(most, alpha * litShare(reach, lengthOf(win), col));
    if (most > 0) paintLitReel(brush, col, most);
  }
}

/** Each winning cell is framed, and joined to every one on the next reel. */
export function paintWays(brush: Brush, { win, reach, alpha }: WinOutline): void {
  const { back, light, layout, pictures } = brush;
  const { accent, accentDark } = brush.artwork.palette;
  const tint = tintOf(accent);
  const reels = reelsOf(win);
  reels.forEach((cells, col) => {
    const lit = litShare(reach, reels.length, col);
    if (lit === 0) return;
    const links = cells.length * (reels[col - 1]?.length ?? 1);
    const width = Math.max(2, layout.symbolSize * 0.04) * Math.min(1, Math.sqrt(MANY_LINKS / links));
    for (const cell of cells) {
      const at = cellBox(layout, cell);
      back.draw(pictures.shape('box'), at.x, at.y, at.w * 1.2, at.h * 1.2, { tint, alpha: alpha * lit });
      for (const before of reels[col - 1] ?? []) {
        const from = locate(layout, before);
        const leg = [from, between(from, at, lit)] as const;
        stroke(brush, back, 'bar', leg, width * 1.8, { tint: tintOf(accentDark), alpha: alpha * alpha });
        stroke(brush, back, 'bar', leg, width, { tint, alpha });
        stroke(brush, back, 'beam', leg, width * 6, { tint, alpha: alpha * 0.4, light: true });
        if (lit < 1) stamp(brush, light, 'glow', leg[1], width * 14, { tint, alpha: alpha * 0.6 });
      }
    }
  });
}

/** A note for each reel of the longest win, as it lights up. */
export function soundWays(shot: Shot, { wins }: EventOf<'wins'>): void {
  const length = Math.max(0, ...wins.map((win) => (win.type === 'ways' ? lengthOf(win) : 0)));
  for (let col = 0; col < length; col++) shot.cue((TIMINGS.wins.outline * col) / length, WAYS, col);
}
