import { type GameMath, type MathFile, usesMechanic, variantsOf } from '../../mechanic/rules.ts';

export const FEATURE = 'freeSpins';
export const KEYS = ['sticky', 'walks', 'respins'] as const;
export type Key = (typeof KEYS)[number];

/** The symbols that have one of these keys. */
export function idsWith({ symbols }: MathFile, ...keys: Key[]): string[] {
  return Object.keys(symbols)
    .filter((id) => keys.some((key) => symbols[id]?.[key]))
    .sort();
}

export function heldIds(math: MathFile): string[] {
  return idsWith(math, ...KEYS);
}

/** The base game and the free spins: each with its symbols, and the name of its strips. */
export function partsOf(math: GameMath): { math: GameMath; reelSet: string; isFeature: boolean }[] {
  const base = { math, reelSet: 'base', isFeature: false };
  if (!usesMechanic(math, FEATURE)) return [base];
  const reelSet = math.reels.free ? 'free' : 'base';
  return [base, { math: variantsOf(math).get(FEATURE) ?? math, reelSet, isFeature: true }];
}
