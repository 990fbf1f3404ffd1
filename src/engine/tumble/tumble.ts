import { LIMITS } from '../config/limits.ts';
import type { Position } from '../events.ts';
import { GameError } from '../game-error.ts';
import { drawFactor } from '../landing.ts';
import { arrivedCells, type Play, positionsWhere } from '../play.ts';
import type { SpinRules } from '../rules.ts';

/** Stands in a cell whose symbol won on a line, until the column falls. */
const HOLE = LIMITS.symbols;

/** Removes the winning cells. Survivors fall, and each column refills from its strip, just above the window. */
export function tumble(play: Play, spin: SpinRules): void {
  const { board, counts, tops } = play;
  const { rows, multiplier } = play.rules;
  const { symbols, starts, lengths } = spin.reelSet;
  if (++play.tally.tumbles > LIMITS.tumblesPerRound) {
    throw new GameError(
      `A round tumbled ${LIMITS.tumblesPerRound} times without an end. Space like symbols further apart on the strips, or lower the cap.`,
    );
  }
  const removed = play.events === null ? null : winningPositions(play);
  const survivors = ~takeWinners(play);
  for (let col = 0, first = 0; col < tops.length; col++, first += rows) {
    let to = first + rows - 1;
    // Arithmetic in place of a branch, which the processor could not predict.
    for (let from = to; from >= first; from--) {
      const symbol = board[from] ?? 0;
      board[to] = symbol;
      to = (to - ((survivors >> symbol) & 1)) | 0;
    }
    const start = starts[col] ?? 0;
    let top = tops[col] ?? 0;
    for (; to >= first; to--) {
      top = (top === 0 ? (lengths[col] ?? 0) : top) - 1;
      const symbol = symbols[start + top] ?? 0;
      board[to] = symbol;
      counts[symbol] = (counts[symbol] ?? 0) + 1;
      if (symbol === multiplier) drawFactor(play, spin, to);
    }
    tops[col] = top;
  }
  if (removed !== null) recordTumble(play, removed);
}

/** Takes the winners out of the counts. Returns one bit for each symbol whose cells are now empty. */
function takeWinners({ board, counts, winningRows, winningSymbols, rules }: Play): number {
  for (let left = winningSymbols; left !== 0; left &= left - 1) counts[lowestBit(left)] = 0;
  for (let col = 0; rules.lines && col < rules.reels; col++) {
    for (let left = winningRows[col] ?? 0; left !== 0; left &= left - 1) {
      const cell = col * rules.rows + lowestBit(left);
      const symbol = board[cell] ?? 0;
      counts[symbol] = (counts[symbol] ?? 0) - 1;
      board[cell] = HOLE;
    }
  }
  return winningSymbols | (1 << HOLE);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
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
