import type { Ticket } from '../backends/backend.ts';

/** Limits are money. */
export interface AutoplayPlan {
  rounds: number;
  lossLimit: number;
  winLimit: number | null;
  stopOnFeature: boolean;
}

export interface Autoplay extends AutoplayPlan {
  /** Rounds not yet started. */
  left: number;
  /** Wins less stakes since it began. */
  net: number;
}

export type AutoplayStop = 'roundsPlayed' | 'lossLimit' | 'winLimit' | 'featureWon';

/** Whether the next round, if lost, would take the loss past the limit. */
export function risksTooMuch({ net, lossLimit }: Autoplay, stake: number): boolean {
  return stake - net > lossLimit;
}

/** Why autoplay stops after this round, if it does. `autoplay.net` already has the round. */
export function reasonToStop(autoplay: Autoplay, { round, payout, stake }: Ticket): AutoplayStop | undefined {
  const feature =
    'events' in round &&
    round.events.some(({ type }) => type === 'freeSpinsStart' || type === 'respinsStart');
  if (autoplay.stopOnFeature && feature) return 'featureWon';
  if (autoplay.winLimit !== null && payout >= autoplay.winLimit) return 'winLimit';
  if (autoplay.left === 0) return 'roundsPlayed';
  return risksTooMuch(autoplay, stake) ? 'lossLimit' : undefined;
}
