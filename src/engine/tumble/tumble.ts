import { LIMITS } from '../config/limits.ts';
import { GameError } from '../game-error.ts';
import { drawFactor } from '../landing.ts';
import { arrivedCells, type Play, positionsWhere } from '../play.ts';
import type { SpinRules } from '../rules.ts';

/** Removes the winning cells. Survivors fall, and each column refills from its strip, just above the window. */
export function tumble(play: Play, spin: SpinRules): void {
  const { board, counts, tops, winningRows } = play;
  const { rows, multiplier } = play.rules;
  const { symbols, starts, lengths } = spin.reelSet;
  if (++play.tally.tumbles > LIMITS.tumblesPerRound) {
    throw new GameError(
      `A round tumbled ${LIMITS.tumblesPerRound} times without an end. Space like symbols further apart on the strips, or lower the cap.`,
    );
  }
  for (let col = 0; col < tops.length; col++) {
    const removed = winningRows[col] ?? 0;
    if (removed === 0) continue;
    const first = col * rows;
    let to = first + rows - 1;
    for (let row = rows - 1; row >= 0; row--) {
      const symbol = board[first + row] ?? 0;
      const gone = (removed >> row) & 1;
      counts[symbol] = (counts[symbol] ?? 0) - gone;
      board[to] = symbol;
      to -= 1 - gone;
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
  if (play.events !== null) recordTumble(play);
}

function recordTumble(play: Play): void {
  const removed = positionsWhere(play, ({ col, row }) => (((play.winningRows[col] ?? 0) >> row) & 1) === 1);
  const added = Array.from(play.tops, (_, col) =>
    arrivedCells(play, col, removed.filter((at) => at.col === col).length),
  );
  play.events?.push({ type: 'tumble', removed, added });
}
