import { scenePart } from '../../mechanic/client.ts';
import type { PlacedCell } from './view.ts';

/** The framed panel behind a wild that covers its reel. */
export interface Pillar extends PlacedCell {
  /** From the wild's own cell (0) to the whole reel (1). */
  reach: number;
  alpha: number;
}

/** A covered symbol that stays in sight. */
export interface Inset extends PlacedCell {
  /** From filling its cell (0) to standing small in a corner of it (1). */
  shift: number;
  alpha: number;
}

export const partOf = scenePart(({ expandingWilds: { wilds, insets } = { wilds: [], insets: [] } }) => ({
  pillars: wilds.map((wild): Pillar => ({ ...wild, reach: 1, alpha: 1 })),
  insets: insets.map((inset): Inset => ({ ...inset, shift: 1, alpha: 1 })),
}));
