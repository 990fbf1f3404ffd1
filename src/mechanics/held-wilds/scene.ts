import { type Cell, includes, meter, type Position, scenePart } from '../../mechanic/client.ts';
import { type HeldWild, NONE_HELD } from './view.ts';

/** A frame round one held wild, or round a reel that is held whole. `row` and `bottom` are its first and last cells. */
export interface Frame extends Position {
  bottom: number;
  cell: Cell;
  alpha: number;
  /** From open (0) to snapped shut (1). */
  shut: number;
  /** How far it is off the ground in a step, in cells. */
  lift: number;
}

export function framesOf(wilds: readonly HeldWild[], cells: readonly Cell[][]): Frame[] {
  return wilds.flatMap(({ col, row, cell }) => {
    const column = cells[col] ?? [];
    const isWhole = column.every((_, each) => includes(wilds, { col, row: each }));
    const frame = { col, row, bottom: isWhole ? column.length - 1 : row, cell, alpha: 1, shut: 1, lift: 0 };
    return isWhole && row > 0 ? [] : frame;
  });
}

export const partOf = scenePart(({ heldWilds: { wilds, respin } = NONE_HELD, cells }) => ({
  frames: framesOf(wilds, cells),
  sign: meter(respin > 0),
}));
