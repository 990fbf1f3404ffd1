import type { MathFile } from '../../mechanic/rules.ts';
import type { HoldAndWinMath } from './schema.ts';

export const MOST_RESPINS = 20;

const CASH = /^(?!0+(\.0*)?$)\d{1,6}(\.\d{1,2})?$/;

export function isCashKey(key: string): boolean {
  return CASH.test(key);
}

export function settingsOf({ features }: MathFile): HoldAndWinMath {
  if (!features?.holdAndWin) throw new Error('The game has no hold and win.');
  return features.holdAndWin;
}

/** Tiers from the least to the most valuable. */
export function ladderOf({ jackpots = {} }: HoldAndWinMath): [tier: string, multiple: number][] {
  return Object.entries(jackpots).sort(([a, low], [b, high]) => low - high || (a < b ? -1 : 1));
}
