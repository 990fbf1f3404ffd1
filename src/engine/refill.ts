import { drawValue, needsBoard } from './board.ts';
import { lowestBit, readCounts } from './counts.ts';
import { pairedSlot } from './reel-set.ts';
import type { RoundState } from './round-state.ts';

/** Takes the winning cells off the board. The others fall, and each reel refills from its strip, just above the window. */
export function replaceWinners(round: RoundState): void {
  const { counts, core } = round;
  const { valuedSymbols } = core.hooks;
  takeWinners(round);
  if (needsBoard(round)) {
    moveWindows(round);
    letFall(round);
    return;
  }
  // With no board, the counts alone say how many of the one valued symbol have come in.
  const symbol = valuedSymbols[0]?.symbol;
  const staying = symbol === undefined ? 0 : (counts[symbol] ?? 0);
  moveWindows(round);
  if (symbol === undefined) return;
  for (let left = (counts[symbol] ?? 0) - staying; left > 0; left--) drawValue(round, symbol);
}

/** Takes the winners out of the counts, and notes the gap that they leave in each column. */
function takeWinners({ board, counts, reels, rows, winningSymbols, reelSet, core }: RoundState): void {
  const { words, shifts, width } = reelSet;
  const { columnCounts, gaps, winningRows } = core;
  for (let left = winningSymbols; left !== 0; left &= left - 1) {
    const symbol = lowestBit(left);
    const first = pairedSlot(words[symbol] ?? 0, reels, 0);
    const shift = shifts[symbol] ?? 0;
    const field = ((1 << width) - 1) << shift;
    for (let col = 0; col < reels; col++) {
      const column = columnCounts[first + 2 * col] ?? 0;
      columnCounts[first + 2 * col] = column & ~field;
      gaps[col] = (gaps[col] ?? 0) + ((column & field) >> shift);
    }
    counts[symbol] = 0;
  }
  for (let col = 0; core.hasWinningRows && col < reels; col++) {
    for (let left = winningRows[col] ?? 0; left !== 0; left &= left - 1) {
      const symbol = board[col * rows + lowestBit(left)] ?? 0;
      if ((winningSymbols >> symbol) & 1) continue;
      const at = pairedSlot(words[symbol] ?? 0, reels, col);
      columnCounts[at] = (columnCounts[at] ?? 0) - (1 << (shifts[symbol] ?? 0));
      gaps[col] = (gaps[col] ?? 0) + 1;
    }
  }
}

/** Closes each gap by moving the window up its strip, and counts what comes in. */
function moveWindows(round: RoundState): void {
  const { stops, reels } = round;
  const { gaps, columnCounts, summedCounts } = round.core;
  const { symbols, starts, lengths, totals } = round.reelSet;
  for (let word = 0; word < summedCounts.length; word += 2) {
    const offset = word * (symbols.length + 1);
    let even = 0;
    let odd = 0;
    for (let col = 0, slot = word * reels; col < reels; col++, slot += 2) {
      const gap = gaps[col] ?? 0;
      let stop = stops[col] ?? 0;
      if (word === 0) {
        for (stop -= gap; stop < 0; ) stop += lengths[col] ?? 0;
        stops[col] = stop;
      }
      const from = (offset + (((starts[col] ?? 0) + stop) << 1)) | 0;
      const to = (from + (gap << 1)) | 0;
      const first = ((columnCounts[slot] ?? 0) + (totals[to] ?? 0) - (totals[from] ?? 0)) | 0;
      const second = ((columnCounts[slot | 1] ?? 0) + (totals[to | 1] ?? 0) - (totals[from | 1] ?? 0)) | 0;
      columnCounts[slot] = first;
      columnCounts[slot | 1] = second;
      even = (even + first) | 0;
      odd = (odd + second) | 0;
    }
    summedCounts[word] = even;
    summedCounts[word + 1] = odd;
  }
  for (let col = 0; col < reels; col++) gaps[col] = 0;
  readCounts(round, summedCounts);
}

/** Brings the board into step with the counts. */
function letFall(round: RoundState): void {
  const { board, values, flags, stops, heights, rows, winningSymbols } = round;
  const { symbols, starts } = round.reelSet;
  for (let col = 0, first = 0; col < stops.length; col++, first += rows) {
    const winningRows = round.core.winningRows[col] ?? 0;
    let to = (heights[col] ?? 0) - 1;
    // Arithmetic in place of a branch, which the processor could not predict.
    for (let from = to; from >= 0; from--) {
      const symbol = board[first + from] ?? 0;
      board[first + to] = symbol;
      values[first + to] = values[first + from] ?? 0;
      flags[first + to] = flags[first + from] ?? 0;
      to -= ~((winningSymbols >> symbol) | (winningRows >> from)) & 1;
    }
    for (const top = (starts[col] ?? 0) + (stops[col] ?? 0); to >= 0; to--) {
      const symbol = symbols[top + to] ?? 0;
      board[first + to] = symbol;
      values[first + to] = drawValue(round, symbol);
      flags[first + to] = 0;
    }
  }
}
