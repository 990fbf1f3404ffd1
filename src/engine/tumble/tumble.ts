import { LIMITS } from '../config/limits.ts';
import { lowestBit, multipliersOn, readCounts } from '../counts.ts';
import type { Position } from '../events.ts';
import { GameError } from '../game-error.ts';
import { drawFactor } from '../landing.ts';
import { arrivedCells, needsBoard, type Play, positionsWhere } from '../play.ts';
import { pairedSlot, type ReelSet } from '../reel-set.ts';
import type { SpinRules } from '../rules.ts';

/** Removes the winning cells. Survivors fall, and each column refills from its strip, just above the window. */
export function tumble(play: Play, spin: SpinRules): void {
  if (++play.tally.tumbles > LIMITS.tumblesPerRound) {
    throw new GameError(
      `A round tumbled ${LIMITS.tumblesPerRound} times without an end. Space like symbols further apart on the strips, or lower the cap.`,
    );
  }
  takeWinners(play, spin.reelSet);
  const staying = multipliersOn(play);
  refill(play, spin.reelSet);
  if (needsBoard(play)) letFall(play, spin);
  else for (let left = multipliersOn(play) - staying; left > 0; left--) drawFactor(play, spin);
}

/** Takes the winners out of the counts, and notes the gap that they leave in each column. */
function takeWinners(play: Play, { words, shifts, width }: ReelSet): void {
  const { board, counts, columnCounts, gaps, winningRows, rules } = play;
  const reels = gaps.length;
  for (let left = play.winningSymbols; left !== 0; left &= left - 1) {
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
  for (let col = 0; rules.lines && col < reels; col++) {
    for (let left = winningRows[col] ?? 0; left !== 0; left &= left - 1) {
      const symbol = board[col * rules.rows + lowestBit(left)] ?? 0;
      const at = pairedSlot(words[symbol] ?? 0, reels, col);
      columnCounts[at] = (columnCounts[at] ?? 0) - (1 << (shifts[symbol] ?? 0));
      gaps[col] = (gaps[col] ?? 0) + 1;
      counts[symbol] = (counts[symbol] ?? 0) - 1;
    }
  }
}

/** Closes each gap by moving the window up its strip, and counts what comes in. */
function refill(play: Play, reelSet: ReelSet): void {
  const { tops, gaps, columnCounts, tumbledCounts } = play;
  const { symbols, starts, lengths, totals } = reelSet;
  const reels = tops.length;
  for (let word = 0; word < tumbledCounts.length; word += 2) {
    const offset = word * (symbols.length + 1);
    let even = 0;
    let odd = 0;
    for (let col = 0, slot = word * reels; col < reels; col++, slot += 2) {
      const gap = gaps[col] ?? 0;
      let top = tops[col] ?? 0;
      if (word === 0) {
        for (top -= gap; top < 0; ) top += lengths[col] ?? 0;
        tops[col] = top;
      }
      const from = (offset + (((starts[col] ?? 0) + top) << 1)) | 0;
      const to = (from + (gap << 1)) | 0;
      const first = ((columnCounts[slot] ?? 0) + (totals[to] ?? 0) - (totals[from] ?? 0)) | 0;
      const second = ((columnCounts[slot | 1] ?? 0) + (totals[to | 1] ?? 0) - (totals[from | 1] ?? 0)) | 0;
      columnCounts[slot] = first;
      columnCounts[slot | 1] = second;
      even = (even + first) | 0;
      odd = (odd + second) | 0;
    }
    tumbledCounts[word] = even;
    tumbledCounts[word + 1] = odd;
  }
  for (let col = 0; col < reels; col++) gaps[col] = 0;
  readCounts(play, reelSet, tumbledCounts);
}

/** Brings the board into step with the counts. */
function letFall(play: Play, spin: SpinRules): void {
  const { board, values, tops, winningRows, winningSymbols } = play;
  const { rows, multiplier } = play.rules;
  const { symbols, starts } = spin.reelSet;
  const removed = play.events === null ? null : winningPositions(play);
  for (let col = 0, first = 0; col < tops.length; col++, first += rows) {
    let to = rows - 1;
    // Arithmetic in place of a branch, which the processor could not predict.
    for (let from = to; from >= 0; from--) {
      const symbol = board[first + from] ?? 0;
      board[first + to] = symbol;
      to -= ~((winningSymbols >> symbol) | ((winningRows[col] ?? 0) >> from)) & 1;
    }
    for (const top = (starts[col] ?? 0) + (tops[col] ?? 0); to >= 0; to--) {
      const symbol = symbols[top + to] ?? 0;
      board[first + to] = symbol;
      if (symbol === multiplier) values[first + to] = drawFactor(play, spin);
    }
  }
  if (removed !== null) recordTumble(play, removed);
}

function winningPositions(play: Play): Position[] {
  const { board, winningRows, winningSymbols, rules } = play;
  return positionsWhere(play, ({ col, row }) => {
    const symbol = board[col * rules.rows + row] ?? 0;
    return (((winningSymbols >> symbol) | ((winningRows[col] ?? 0) >> row)) & 1) === 1;
  });
}

function recordTumble(play: Play, removed: Position[]): void {
  const added = Array.from(play.tops, (_, col) =>
    arrivedCells(play, col, removed.filter((at) => at.col === col).length),
  );
  play.events?.push({ type: 'tumble', removed, added });
}
