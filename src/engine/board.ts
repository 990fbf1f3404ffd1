import { recount } from './counts.ts';
import type { Cell, Position } from './events.ts';
import { pairedSlot } from './reel-set.ts';
import type { RoundState } from './round-state.ts';

/** The bit of `round.flags` on a symbol that did not land in this spin, but was carried over from the one before. */
export const CARRIED = 128;

/** Most rules go by the counts. The symbols are laid out only if a mechanic or an event asks where they lie. */
export function needsBoard({ events, core }: RoundState): boolean {
  return events !== null || !core.countsOnly;
}

export function idOf({ ids }: RoundState, symbol: number): string {
  return ids[symbol] ?? '';
}

export function positionOf({ rows }: RoundState, cell: number): Position {
  return { col: Math.floor(cell / rows), row: cell % rows };
}

/** The positions of the cells that pass a test, reel by reel. It allocates, so keep it for events. */
export function positionsWhere(round: RoundState, test: (cell: number) => boolean): Position[] {
  const { heights, rows } = round;
  return [...round.board.keys()]
    .filter((cell) => cell % rows < (heights[Math.floor(cell / rows)] ?? 0) && test(cell))
    .map((cell) => positionOf(round, cell));
}

export function positionsOf(round: RoundState, symbol: number): Position[] {
  return positionsWhere(round, (cell) => round.board[cell] === symbol);
}

/** A cell as events carry it: its symbol's id, and its value if it has one. */
export function shownCell(round: RoundState, cell: number): Cell {
  const symbol = round.board[cell] ?? 0;
  const valued = round.core.hooks.valuedSymbols.find((each) => each.symbol === symbol);
  return { symbol: idOf(round, symbol), ...valued?.show(round.values[cell] ?? 0) };
}

/** The top `count` cells of a reel. */
export function shownColumn(round: RoundState, col: number, count: number): Cell[] {
  return Array.from({ length: count }, (_, row) => shownCell(round, col * round.rows + row));
}

/** Whether a symbol is drawn a value as it arrives. Otherwise `round.values` means nothing in its cells. */
export function isValued({ core }: RoundState, symbol: number): boolean {
  const { valuedSymbols } = core.hooks;
  for (let index = 0; index < valuedSymbols.length; index++)
    if (valuedSymbols[index]?.symbol === symbol) return true;
  return false;
}

/** Draws the value of a symbol that has just arrived. It is 0 for a symbol that has none. */
export function drawValue({ core, valueSums }: RoundState, symbol: number): number {
  const { valuedSymbols } = core.hooks;
  for (let index = 0; index < valuedSymbols.length; index++) {
    const valued = valuedSymbols[index];
    if (valued?.symbol !== symbol) continue;
    const value = valued.draw();
    valueSums[symbol] = (valueSums[symbol] ?? 0) + value;
    return value;
  }
  return 0;
}

/** Puts another symbol in a cell. A valued one is drawn a value, unless it is given one. */
export function setSymbol(round: RoundState, cell: number, symbol: number, value?: number): void {
  const { board, reelSet, core } = round;
  const col = Math.floor(cell / round.rows);
  const count = (counted: number, by: number): void => {
    const slot = pairedSlot(reelSet.words[counted] ?? 0, round.reels, col);
    core.columnCounts[slot] = (core.columnCounts[slot] ?? 0) + (by << (reelSet.shifts[counted] ?? 0));
  };
  count(board[cell] ?? 0, -1);
  count(symbol, 1);
  board[cell] = symbol;
  round.values[cell] = value ?? drawValue(round, symbol);
  recount(round);
}

/** An evaluator marks each cell of a win before it pays that win, for the mechanics that act on winning cells. */
export function markWinner({ core }: RoundState, col: number, row: number): void {
  core.winningRows[col] = (core.winningRows[col] ?? 0) | (1 << row);
  core.hasWinningRows = true;
  const { winnerMarked } = core.hooks;
  for (let index = 0; index < winnerMarked.length; index++) winnerMarked[index]?.(col, row);
}

/** Whether a cell is part of a win that was found on this board. */
export function isWinner({ board, core, rows, winningSymbols }: RoundState, cell: number): boolean {
  const marked = (core.winningRows[Math.floor(cell / rows)] ?? 0) >> (cell % rows);
  return (((winningSymbols >> (board[cell] ?? 0)) | marked) & 1) === 1;
}
