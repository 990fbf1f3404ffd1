import type { MathFile } from '../../mechanic/rules.ts';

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
