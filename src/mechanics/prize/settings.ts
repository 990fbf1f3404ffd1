import type { MathFile } from '../../mechanic/rules.ts';
import type { PrizeEntry, PrizeMath } from './schema.ts';

export const NAME = 'prize';

export function settingsOf({ features }: MathFile): PrizeMath {
  if (!features?.prize) throw new Error('The game has no prize feature.');
  return features.prize;
}

/** A prize with no weight can never be won, so no player is shown it. */
export function possiblePrizes(math: MathFile): PrizeEntry[] {
  return settingsOf(math).prizes.filter(({ weight }) => weight > 0);
}
