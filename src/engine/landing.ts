import { drawValue, needsBoard } from './board.ts';
import { readCounts } from './counts.ts';
import { pairedSlot } from './reel-set.ts';
import type { RoundState } from './round-state.ts';

/** Draws a stop for each reel. Returns false if the packed counts show that nothing can come of them. */
export function drawStops({ random, stops, reelSet, core }: RoundState): boolean {
  const { landedCounts, columnCounts } = core;
  const { lengths, starts, packed, biases, symbols, topBits } = reelSet;
  const reels = stops.length;
  let raised = 0;
  for (let word = 0, slot = 0; word < biases.length; word += 2) {
    const offset = word * symbols.length;
    let even = 0;
    let odd = 0;
    for (let col = 0; col < reels; col++, slot += 2) {
      const stop = word === 0 ? random.below(lengths[col] ?? 0) : (stops[col] ?? 0);
      const at = (offset + (((starts[col] ?? 0) + stop) << 1)) | 0;
      const first = packed[at] ?? 0;
      const second = packed[at | 1] ?? 0;
      stops[col] = stop;
      columnCounts[slot] = first;
      columnCounts[slot | 1] = second;
      even = (even + first) | 0;
      odd = (odd + second) | 0;
    }
    landedCounts[word] = even;
    landedCounts[word + 1] = odd;
    raised |= (even + (biases[word] ?? 0)) | (odd + (biases[word + 1] ?? 0));
  }
  return (raised & topBits) !== 0;
}

/** Counts the windows again, after a mechanic may have moved them or changed their heights. */
export function countWindows({ stops, heights, reels, reelSet, core }: RoundState): void {
  const { totals, starts, symbols } = reelSet;
  for (let word = 0; word < core.landedCounts.length; word++) {
    let sum = 0;
    for (let col = 0; col < reels; col++) {
      const from = pairedSlot(word, symbols.length + 1, (starts[col] ?? 0) + (stops[col] ?? 0));
      const column = ((totals[from + 2 * (heights[col] ?? 0)] ?? 0) - (totals[from] ?? 0)) | 0;
      core.columnCounts[pairedSlot(word, reels, col)] = column;
      sum += column;
    }
    core.landedCounts[word] = sum;
  }
}

/** Counts the symbols in the windows, lays them out if need be, and draws the values that they carry. */
export function landBoard(round: RoundState): void {
  const { board, counts, values, valueSums, core } = round;
  const { valuedSymbols } = core.hooks;
  const isLaid = needsBoard(round);
  readCounts(round, core.landedCounts);
  if (isLaid) layBoard(round);
  for (let index = 0; index < valuedSymbols.length; index++) {
    const symbol = valuedSymbols[index]?.symbol ?? 0;
    valueSums[symbol] = 0;
    for (let cell = -1, left = counts[symbol] ?? 0; left > 0; left--) {
      const value = drawValue(round, symbol);
      if (!isLaid) continue;
      do cell++;
      while (board[cell] !== symbol);
      values[cell] = value;
    }
  }
}

/** What `round.board` holds below the end of a reel that is shorter than the board. */
export const NO_SYMBOL = 31;

function layBoard({ stops, heights, board, flags, rows, reelSet }: RoundState): void {
  const { symbols, starts } = reelSet;
  for (let col = 0, cell = 0; col < stops.length; col++) {
    const shift = (starts[col] ?? 0) + (stops[col] ?? 0) - cell;
    const bottom = cell + rows;
    for (const end = cell + (heights[col] ?? 0); cell < end; cell++) {
      board[cell] = symbols[(cell + shift) | 0] ?? 0;
      flags[cell] = 0;
    }
    for (; cell < bottom; cell++) board[cell] = NO_SYMBOL;
  }
}
