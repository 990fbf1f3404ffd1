import { lowestBit } from '../counts.ts';
import { idOf, type Play, positionsOf } from '../play.ts';

/** Pays every symbol by how many the board shows. */
export function anywhereWins(play: Play): number {
  const { counts } = play;
  const { pays, payStride } = play.rules;
  let total = 0;
  let winners = 0;
  for (let left = play.numerous; left !== 0; left &= left - 1) {
    const symbol = lowestBit(left);
    const amount = pays[symbol * payStride + (counts[symbol] ?? 0)] ?? 0;
    if (amount === 0) continue;
    total += amount;
    winners |= 1 << symbol;
    play.ledger?.win(symbol, counts[symbol] ?? 0, amount, -1);
    play.wins?.push({
      type: 'anywhere',
      symbol: idOf(play, symbol),
      cells: positionsOf(play, symbol),
      amount,
    });
  }
  play.winningSymbols = winners;
  return total;
}
