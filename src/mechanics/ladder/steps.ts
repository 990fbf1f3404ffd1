import type { Ladder } from './settings.ts';

/** The feature through which a ladder can be kept. */
export const FEATURE = 'freeSpins';

/** Steps are counted from 0. */
export function lastStep(ladder: Ladder): number {
  return 'steps' in ladder ? ladder.steps.length - 1 : Number.POSITIVE_INFINITY;
}

export function factorAt(ladder: Ladder, step: number): number {
  return 'steps' in ladder ? (ladder.steps[step] ?? 1) : 1 + step * ladder.step;
}

export function isKept(ladder: Ladder): boolean {
  return 'keep' in ladder && ladder.keep;
}

export function isFreeSpinsOnly(ladder: Ladder): boolean {
  return 'free_spins_only' in ladder && ladder.free_spins_only;
}

/** The ladder of a game that has none. */
export const FLAT: Ladder = { steps: [1] };
