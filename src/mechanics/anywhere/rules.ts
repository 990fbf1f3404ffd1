import {
  defineRules,
  idOf,
  lastFactors,
  leastPayingCounts,
  lowestBit,
  payWin,
  positionsOf,
  type RoundState,
} from '../../mechanic/rules.ts';

/** Pays every symbol by how many the board shows. */
function anywhereWins(round: RoundState): number {
  const { counts, pays, payStride } = round;
  let total = 0;
  let winners = 0;
  for (let left = round.counted; left !== 0; left &= left - 1) {
    const symbol = lowestBit(left);
    const count = counts[symbol] ?? 0;
    const pay = pays[symbol * payStride + count] ?? 0;
    if (pay === 0) continue;
    const amount = payWin(round, symbol, count, pay);
    total += amount;
    winners |= 1 << symbol;
    round.wins?.push({
      type: 'anywhere',
      symbol: idOf(round, symbol),
      cells: positionsOf(round, symbol),
      amount,
      ...lastFactors(round),
    });
  }
  round.winningSymbols = winners;
  return total;
}

export default defineRules({
  name: 'anywhere',
  order: 11,
  start: (round) => ({ findWins: () => anywhereWins(round) }),
  wins: { types: ['anywhere'] },
  shortcuts: { leastCounts: leastPayingCounts, countsOnly: true, noDraws: true, spinWin: 'adds' },
});
