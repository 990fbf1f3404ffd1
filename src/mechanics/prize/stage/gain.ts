import type { Shot } from '../../../mechanic/client.ts';

/** A bought prize that pays no more than its price is shown, and not celebrated. */
export function isCelebrated({ context: { after, cost } }: Shot): boolean {
  return after.prize?.dealt?.feature !== undefined || after.total > cost * after.unit;
}
