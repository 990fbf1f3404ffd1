import type { MathFile } from '../../mechanic/rules.ts';

/** The feature through which spots can last. */
export const FEATURE = 'freeSpins';

/** What a cell holds before its first win, and once it is marked. Any higher number is a multiplier. */
export const [BARE, MARKED] = [-1, 0];

/** How a cell's multiplier rises. Without a `step`, it doubles. */
export interface Rise {
  start: number;
  step?: number | undefined;
  limit: number;
  markFirst: boolean;
}

export interface Settings extends Rise {
  keep: boolean;
  freeSpinsOnly: boolean;
}

const USUAL = { start: 2, limit: 128 };

export function settingsOf({ features }: MathFile): Settings {
  const given = typeof features?.spots === 'object' ? features.spots : {};
  const { start = USUAL.start, step, markFirst = true, keep = false, freeSpinsOnly = false } = given;
  return { start, step, limit: given.limit ?? Math.max(USUAL.limit, start), markFirst, keep, freeSpinsOnly };
}

/** What a cell holds after one more win. */
export function raised({ start, step, limit, markFirst }: Rise, held: number): number {
  if (held === BARE && markFirst) return MARKED;
  return held <= MARKED ? start : Math.min(limit, held + (step ?? held));
}
