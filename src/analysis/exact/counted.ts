import { addRound, emptySums, statistics } from '../sums.ts';
import type { Solution } from './solution.ts';
import type { Outcome } from './spin.ts';

/** Up to here, a chance times the number of states rounds to the right whole number. */
export const MOST_COUNTED_STATES = 2 ** 36;

/**
 * Where the stops alone decide a round, each outcome's chance is a whole number of states. Figures from those counts
 * have no rounding error of their own, and are to the last bit what playing every state gives.
 */
export function countedFigures(
  outcomes: readonly Outcome[],
  states: number,
  cap: number,
  unit: number,
  cost: number,
): Pick<Solution, 'rtp' | 'sigma' | 'hitRate' | 'maxWin' | 'maxWinRate'> {
  const sums = emptySums();
  for (const { win, chance } of outcomes) {
    addRound(sums, { payout: Math.min(win, cap), feature: false }, Math.round(chance * states));
  }
  const { rtp, sigma, hitRate, maxWin, maxWinRate } = statistics(sums, cost, unit);
  return { rtp, sigma, hitRate, maxWin, maxWinRate };
}
