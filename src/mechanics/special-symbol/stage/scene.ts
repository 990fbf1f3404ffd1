import {
  type Brush,
  locate,
  meter,
  paintCrest,
  printWords,
  reelBox,
  type Scene,
  type Spot,
  scenePart,
  stamp,
  stroke,
  tintOf,
  type WinOutline,
} from '../../../mechanic/client.ts';
import { words } from '../text/words.ts';

export const BADGE: Spot = { badge: 'specialSymbol' };
/** The symbol's size, as a share of its badge's. */
export const BADGE_SYMBOL = 0.58;

export const specialOf = scenePart(({ specialSymbol, cells }) => {
  const lines: WinOutline[] = [];
  return {
    symbol: specialSymbol?.symbol,
    badge: { ...meter(specialSymbol !== undefined), filled: Number(specialSymbol !== undefined) },
    /** How brightly each reel is framed. */
    frames: cells.map((_, col) => ({ light: Number(specialSymbol?.spread?.reels.includes(col) ?? false) })),
    /** The outlines of its wins, while they are counted. */
    lines,
  };
});

/** Between the spread and its wins, the covered reels stay in the light. */
export function keepSpreadLit(scene: Scene): void {
  const { specialSymbol } = scene.view;
  if (!specialSymbol?.spread || !specialSymbol.isDue) return;
  scene.shade = 1;
  for (const piece of scene.pieces.flat()) {
    piece.glow = Number(specialSymbol.spread.reels.includes(piece.col));
    piece.dim = 1 - piece.glow;
  }
}

export function paintBadge(brush: Brush, scene: Scene): void {
  const { symbol, badge } = specialOf(scene);
  const box = brush.layout.badges.specialSymbol;
  const alpha = badge.alpha * scene.inFeature;
  if (!box || !symbol || alpha === 0) return;
  const { meters, pictures } = brush;
  const { x, y, w } = box;
  const size = w * BADGE_SYMBOL * badge.scale;
  paintCrest(brush, box, { ...badge, alpha });
  meters.draw(pictures.symbol(symbol, undefined), x, y + w * 0.02, size, size, {
    alpha: alpha * badge.filled,
  });
  const below = { x, y: y + w * 0.43 };
  meters.draw(pictures.shape('glow'), x, below.y, w * 1.5, w * 0.45, { tint: 0, alpha });
  printWords(brush, meters, words(brush.text).title, below, { size: w * 0.13, width: w * 0.96, alpha });
}

/** A covered reel is a column of light with gold edges. */
export function paintFrames(brush: Brush, scene: Scene): void {
  const { cabinet, layout, pictures, artwork } = brush;
  const { symbol, frames } = specialOf(scene);
  if (!symbol) return;
  const tint = tintOf(artwork.palette.accent);
  const hue = tintOf(artwork.color(symbol));
  frames.forEach(({ light }, col) => {
    const alpha = light * scene.inFeature;
    if (alpha === 0) return;
    const { x, y, w, h } = reelBox(layout, col);
    cabinet.draw(pictures.shape('solid'), x, y, w, h, {
      tint: hue,
      alpha: alpha * 0.16,
      light: true,
    });
    for (let row = 0; row < (scene.heights[col] ?? 0); row++) {
      const ink = { tint, alpha: alpha * 0.55, light: true };
      stamp(brush, cabinet, 'glow', locate(layout, { col, row }), layout.symbolSize * 1.3, ink);
    }
    for (const edge of [x - w / 2, x + w / 2]) {
      const ends = [
        { x: edge, y: y - h / 2 },
        { x: edge, y: y + h / 2 },
      ] as const;
      stroke(brush, cabinet, 'beam', ends, w * 0.34, { tint, alpha: alpha * 0.7, light: true });
      stroke(brush, cabinet, 'bar', ends, Math.max(2, w * 0.04), { tint, alpha });
    }
  });
}
