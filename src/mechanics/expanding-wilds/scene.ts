import { type Piece, pieceOf, scenePart } from '../../mechanic/client.ts';
import type { PlacedCell } from './view.ts';

/** The framed panel behind a wild that covers its reel. */
export interface Pillar extends PlacedCell {
  /** From the wild's own cell (0) to the whole reel (1). */
  reach: number;
  alpha: number;
}

/** Where a covered symbol stays in sight, from the middle of its cell, and how large. */
const INSET = { col: -0.26, row: 0.25, scale: 0.5 };

export function insetPose({ col, row }: PlacedCell): Pick<Piece, 'col' | 'row' | 'scale'> {
  return { col: col + INSET.col, row: row + INSET.row, scale: INSET.scale };
}

export const partOf = scenePart(({ expandingWilds: { wilds, insets } = { wilds: [], insets: [] } }) => ({
  pillars: wilds.map((wild): Pillar => ({ ...wild, reach: 1, alpha: 1 })),
  insets: insets.map((at): Piece => ({ ...pieceOf(at.cell, at.col, at.row), ...insetPose(at) })),
}));
