import type { RoundEvent } from '../engine/events.ts';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import type { RoundTerms } from './readings.ts';
import { isBigWin } from './win-tiers.ts';

/** A skip halts at each step of a feature, at the first win of a landing and at a big win, so that none goes unseen. */
function halts(event: RoundEvent, previous: RoundEvent | undefined, { config, cost }: RoundTerms): boolean {
  if (event.type === 'wins') return previous?.type === 'board';
  if (event.type === 'end') return event.capped || isBigWin(event.payout, cost);
  const client = mechanicsOf(config).events.get(event.type);
  return client !== undefined && (client.haltsSkip ?? client.kind.startsWith('feature'));
}

export function nextHalt(events: readonly RoundEvent[], cursor: number, terms: RoundTerms): number {
  const next = events.findIndex((event, index) => index > cursor && halts(event, events[index - 1], terms));
  return next < 0 ? events.length : next;
}
