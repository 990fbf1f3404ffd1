import { idOf, type Play, positionsOf, recordWins } from './play.ts';

/** Count-anywhere awards, jackpots among them: the highest tier only, on the spin's last board, never multiplied. */
export function scatterWins(play: Play): void {
  const { payingScatters, scatterPays, payStride, jackpots } = play.rules;
  const before = play.spinWin;
  for (let index = 0; index < payingScatters.length; index++) {
    const symbol = payingScatters[index] ?? 0;
    const count = play.counts[symbol] ?? 0;
    const amount = scatterPays[symbol * payStride + count] ?? 0;
    if (amount === 0) continue;
    play.spinWin += amount;
    if (jackpots[symbol]) play.tally.jackpot = count;
    play.ledger?.scatterWin(symbol, count, amount);
    play.wins?.push({
      type: jackpots[symbol] ? 'jackpot' : 'anywhere',
      symbol: idOf(play, symbol),
      cells: positionsOf(play, symbol),
      amount,
    });
  }
  if (play.spinWin > before) recordWins(play);
}
