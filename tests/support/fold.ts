import type { Cell, Position, RoundEvent, ShownCoin } from '../../src/engine/index.ts';

/** A cell of the respin board. */
export interface Slot {
  coin?: ShownCoin;
  factor?: number;
}

export interface Folded {
  /** The last spin's symbols. */
  board: Cell[][];
  /** The respin board, if the round has come to one. */
  slots: Slot[][];
  payout: number;
}

export function slotAt(slots: Slot[][], { col, row }: Position): Slot {
  const slot = slots[col]?.[row];
  if (!slot) throw new Error(`An event names col ${col}, row ${row}, which is off the board.`);
  return slot;
}

/** The last boards and the payout of a round, from its events alone and without their running totals. */
export function fold(events: readonly RoundEvent[], cap: number, size = { reels: 0, rows: 0 }): Folded {
  let board: Cell[][] = [];
  let slots: Slot[][] = [];
  let banked = 0;
  let spin = 0;
  for (const event of events) {
    if (event.type === 'board') {
      board = event.cells;
      banked += spin;
      spin = 0;
    } else if (event.type === 'tumble') {
      board = board.map((column, col) => [
        ...(event.added[col] ?? []),
        ...column.filter((_, row) => !event.removed.some((at) => at.col === col && at.row === row)),
      ]);
    } else if (event.type === 'wins') {
      for (const { amount } of event.wins) spin += amount;
    } else if (event.type === 'multiply') {
      spin *= event.factor;
    } else if (event.type === 'respinsStart') {
      slots = Array.from({ length: size.reels }, () => Array.from({ length: size.rows }, () => ({})));
    } else if (event.type === 'cellFactor') {
      slotAt(slots, event.cell).factor = event.factor;
    } else if (event.type === 'expand') {
      slots = slots.map((column) => (event.edge === 'top' ? [{}, ...column] : [...column, {}]));
    } else if (event.type === 'fullBoard') {
      banked += event.amount;
    } else if (event.type === 'settle') {
      for (const { amount } of event.prizes) banked += amount;
    }
    if ('coins' in event) for (const placed of event.coins) slotAt(slots, placed).coin = placed.coin;
  }
  return { board, slots, payout: Math.min(cap, banked + spin) };
}
