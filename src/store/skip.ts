import type { Round } from '../engine/events.ts';
import { unitIn } from '../engine/money.ts';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import type { RoundTerms } from './readings.ts';
import { isBigWin } from './win-tiers.ts';

/** A skip halts at each step of a feature, at the first win of a landing and at a big win, so that none goes unseen. */
function halts(round: Round, index: number, { config, cost }: RoundTerms): boolean {
  const [previous, event] = [round.events[index - 1], round.events[index]];
  if (!event) return true;
  if (event.type === 'wins') return previous?.type === 'board';
  if (event.type === 'end') return event.capped || isBigWin(event.payout, cost, unitIn(round));
  const client = mechanicsOf(config).events.get(event.type);
  return client !== undefined && (client.haltsSkip ?? client.kind.startsWith('feature'));
}

export function nextHalt(round: Round, cursor: number, terms: RoundTerms): number {
  let next = cursor + 1;
  while (!halts(round, next, terms)) next++;
  return next;
}
