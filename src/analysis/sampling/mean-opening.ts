import type { Play } from '../../engine/play.ts';

/** Near the cap, averaging costs the number of values to this power. */
const MOST_MULTIPLIERS = 3;

/**
 * What the opening just played pays on average, over all the values that its multiplier symbols could have had.
 * Those values change nothing else in the spin, so this has the mean of the payout and far less variance.
 * A mean that is `known` for all openings together stands in for each, and has none.
 */
export function meanOpening(play: Play, known?: number): () => number {
  if (known !== undefined) return () => known;
  const { tally, counts, rules } = play;
  const { factors, factorWeights } = rules.base;
  const chances = factorWeights.ceilings.map(
    (ceiling, index, all) => (ceiling - (all[index - 1] ?? 0)) / factorWeights.total,
  );
  const meanFactor = chances.reduce((sum, chance, index) => sum + chance * (factors[index] ?? 0), 0);
  const topFactor = Math.max(0, ...factors);

  const average = (settled: number, win: number, left: number): number => {
    if (settled + win * left * topFactor <= rules.cap) return settled + win * left * meanFactor;
    if (settled >= rules.cap) return rules.cap;
    let sum = 0;
    for (let index = 0; index < factors.length; index++) {
      sum += (chances[index] ?? 0) * average(settled + win * (factors[index] ?? 0), win, left - 1);
    }
    return sum;
  };

  return () => {
    if (tally.multiplied === 0) return tally.payout;
    const symbols = counts[rules.multiplier] ?? 0;
    if (symbols > MOST_MULTIPLIERS) return tally.payout;
    const { spinWin, unmultipliedWin, factorSum } = play;
    return average(spinWin - unmultipliedWin * factorSum, unmultipliedWin, symbols);
  };
}
