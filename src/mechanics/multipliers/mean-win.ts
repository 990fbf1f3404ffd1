import type { GameMath, RoundState } from '../../mechanic/rules.ts';
import { factorsOn, multiplierSymbol } from './factors.ts';

/** Near the cap, averaging costs the number of values to this power. */
const MOST_MULTIPLIERS = 3;

/**
 * What the base spin just played pays on average, over all the values that its multiplier symbols could have had.
 * Those values change nothing else in the spin, so this has the mean of the payout and far less variance.
 */
export function meanWin(round: RoundState, math: GameMath): () => number {
  const { tally, counts, cap } = round;
  const symbol = round.ids.indexOf(multiplierSymbol(math));
  const { values: factors, weights: factorWeights } = factorsOn(math, 'base');
  const chances = factorWeights.ceilings.map(
    (ceiling, index, all) => (ceiling - (all[index - 1] ?? 0)) / factorWeights.total,
  );
  const meanFactor = chances.reduce((sum, chance, index) => sum + chance * (factors[index] ?? 0), 0);
  const topFactor = Math.max(0, ...factors);

  const average = (settled: number, win: number, left: number): number => {
    if (settled + win * left * topFactor <= cap) return settled + win * left * meanFactor;
    if (settled >= cap) return cap;
    let sum = 0;
    for (let index = 0; index < factors.length; index++) {
      sum += (chances[index] ?? 0) * average(settled + win * (factors[index] ?? 0), win, left - 1);
    }
    return sum;
  };

  return () => {
    if (tally.multiplied === 0) return tally.payout;
    const symbols = counts[symbol] ?? 0;
    if (symbols > MOST_MULTIPLIERS) return tally.payout;
    const win = tally.unmultipliedWin;
    return average(round.spinWin - win * (round.valueSums[symbol] ?? 0), win, symbols);
  };
}
