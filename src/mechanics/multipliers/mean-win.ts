import { type GameMath, meanTimesDraws, type RoundState } from '../../mechanic/rules.ts';
import { factorsOn, multiplierSymbol } from './factors.ts';

/**
 * What the base spin just played pays on average, over all the values that its multiplier symbols could have had.
 * Those values change nothing else in the spin, so this has the mean of the payout and far less variance.
 */
export function meanWin(round: RoundState, math: GameMath): () => number {
  const { tally, counts, cap } = round;
  const symbol = round.ids.indexOf(multiplierSymbol(math));
  const { values, weights } = factorsOn(math, 'base');
  const timesDraws = meanTimesDraws(values, weights);
  return () => {
    if (tally.multiplied === 0) return tally.payout;
    const win = tally.unmultipliedWin;
    const settled = round.spinWin - win * (round.valueSums[symbol] ?? 0);
    return timesDraws(win, counts[symbol] ?? 0, settled, cap) ?? tally.payout;
  };
}
