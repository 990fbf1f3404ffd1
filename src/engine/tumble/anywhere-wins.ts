import { idOf, type Play, positionsOf } from '../play.ts';

/** Pays every symbol by how many the board shows. */
export function anywhereWins(play: Play): number {
  const { counts, board, winningRows } = play;
  const { pays, payStride, rows, tumbles } = play.rules;
  let total = 0;
  let winners = 0;
  for (let symbol = 0; symbol < counts.length; symbol++) {
    const amount = pays[symbol * payStride + (counts[symbol] ?? 0)] ?? 0;
    if (amount === 0) continue;
    total += amount;
    winners |= 1 << symbol;
    play.wins?.push({
      type: 'anywhere',
      symbol: idOf(play, symbol),
      cells: positionsOf(play, symbol),
      amount,
    });
  }
  if (winners === 0 || !tumbles) return total;
  for (let col = 0, cell = 0; col < winningRows.length; col++) {
    let mask = 0;
    for (let row = 0; row < rows; row++) mask |= ((winners >> (board[cell++] ?? 0)) & 1) << row;
    winningRows[col] = mask;
  }
  return total;
}
