import type { RoundEvent } from '../engine/events.ts';
import { isBigWin } from './win-tiers.ts';

/** A skip halts at each spin, at the first win of a landing and at each announcement, so that none goes unseen. */
function halts(event: RoundEvent, previous: RoundEvent | undefined, cost: number): boolean {
  switch (event.type) {
    case 'wins':
      return previous?.type === 'board';
    case 'end':
      return event.capped || isBigWin(event.payout, cost);
    case 'freeSpinsStart':
    case 'freeSpin':
    case 'retrigger':
    case 'freeSpinsEnd':
    case 'respinsStart':
    case 'respin':
    case 'fullBoard':
    case 'settle':
    case 'respinsEnd':
      return true;
    default:
      return false;
  }
}

export function nextHalt(events: readonly RoundEvent[], cursor: number, cost: number): number {
  const next = events.findIndex((event, index) => index > cursor && halts(event, events[index - 1], cost));
  return next < 0 ? events.length : next;
}
