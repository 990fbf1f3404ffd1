import type { Cell, RoundEvent } from '../../src/engine/index.ts';

/** The last board and the payout of a round, from its events alone and without their running totals. */
export function fold(events: readonly RoundEvent[], cap: number): { board: Cell[][]; payout: number } {
  let board: Cell[][] = [];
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
    }
  }
  return { board, payout: Math.min(cap, banked + spin) };
}
