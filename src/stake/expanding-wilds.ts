import type { EventOf } from '../engine/events.ts';
import { type PaddedBoard, wildCell } from './padded-board.ts';
import { nextOf, type SdkEvent, type SdkEventOf } from './sdk-events.ts';

export function expansionOf(
  { newWilds }: SdkEventOf<'newExpandingWilds'>,
  board: PaddedBoard,
): EventOf<'wildsExpand'> {
  const wilds = newWilds.map((wild) => {
    const at = board.place(wild);
    return { ...at, cell: wildCell(board.cellAt(at)?.symbol ?? '', wild.mult) };
  });
  return { type: 'wildsExpand', wilds: wilds.sort((one, other) => one.col - other.col) };
}

/**
 * Whether the wins after `index` are those of the board as it landed. math-sdk's sample game announces a wild before
 * the wins, but lets it cover its reel only from the next spin.
 */
export function paysAsLanded(book: readonly SdkEvent[], index: number, board: PaddedBoard): boolean {
  const { wins = [] } = nextOf(book, index, 'winInfo', ['reveal']) ?? {};
  return wins.every(({ symbol, positions, meta }) => {
    const places = board.visible(positions);
    const carried = places.reduce((sum, at) => sum + (board.cellAt(at)?.multiplier ?? 0), 0);
    return places.every((at) => board.matches(at, symbol)) && (meta?.lineMultiplier ?? 1) <= (carried || 1);
  });
}

/** A book names the reels that wilds still cover only after its board. Our wilds are held before the reels spin. */
export function heldOn(
  { cells }: EventOf<'board'>,
  book: readonly SdkEvent[],
  index: number,
): EventOf<'wildsHeld'>[] {
  const { existingWilds = [] } = nextOf(book, index, 'updateExpandingWilds', ['reveal']) ?? {};
  const wilds = cells.flatMap((column, col) =>
    existingWilds.some(({ reel }) => reel === col) ? column.map((cell, row) => ({ col, row, cell })) : [],
  );
  return wilds.length > 0 ? [{ type: 'wildsHeld', wilds }] : [];
}
