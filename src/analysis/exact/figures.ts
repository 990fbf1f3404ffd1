import type { Figures } from '../../engine/config/records-schema.ts';
import type { Figure } from '../../engine/table.ts';
import type { Solution } from './solution.ts';

/** The RTP of the game as it is played, cap and all. It has a margin where the cap's cost is not exact. */
export function playedRtp({ rtp, capCost }: Solution): Figure {
  const unit = 'percent';
  if (capCost?.method === 'simulated') return { value: rtp - capCost.value, margin: capCost.margin, unit };
  if (capCost?.method === 'bound')
    return { value: rtp - capCost.atMost / 2, margin: capCost.atMost / 2, unit };
  return { value: rtp, margin: 0, unit };
}

/** What `figures.json` records, if all of it is exact. Odds of the largest win that are too long to work out are 0. */
export function exactFigures(solution: Solution): Figures | undefined {
  const { rtp, rtpIncludesCap, sigma, hitRate, featureRate, maxWin, maxWinRate, states } = solution;
  if (!rtpIncludesCap || sigma === null || hitRate === null || maxWin === null) return undefined;
  return {
    method: 'exact',
    rounds: Math.min(states, Number.MAX_SAFE_INTEGER),
    rtp,
    standardError: 0,
    sigma,
    hitRate: Math.min(1, hitRate),
    featureRate: Math.min(1, featureRate),
    maxWin,
    maxWinRate: Math.min(1, maxWinRate ?? 0),
  };
}
