import { type MathFile, paytable, risingEntries, type WinFactor } from '../../mechanic/rules.ts';
import type { FreeSpinsMath } from './schema.ts';

export const MOST_FREE_SPINS = 5_000;

export function settingsOf({ features }: Pick<MathFile, 'features'>): FreeSpinsMath {
  if (!features?.freeSpins) throw new Error('The game has no free spins.');
  return features.freeSpins;
}

export function tooManySpins({ symbol = '' }: FreeSpinsMath): string {
  return `Free spins ran past ${MOST_FREE_SPINS} without an end. Put fewer ${symbol} on the free strips, or add fewer spins on a retrigger.`;
}

/** What a trigger or a retrigger gives. */
export type Award = Pick<FreeSpinsMath, 'count' | 'spins'>;

/** The spins for each count that is listed, by rising count. */
export function awardsOf(award: Award | undefined): [count: number, spins: number][] {
  if (!award) return [];
  if (typeof award.spins !== 'number') return risingEntries(award.spins);
  return award.count === undefined ? [] : [[award.count, award.spins]];
}

/** What a purchase gives, and any other start that names no number: the spins of the lowest count. */
export function usualSpins({ spins }: Award): number {
  return typeof spins === 'number' ? spins : (risingEntries(spins)[0]?.[1] ?? 0);
}

/** The spins for each count of scatters that a board can show, from 0. An entry holds up to the next. */
export function spinsByCount(award: Award | undefined, { board }: MathFile): number[] {
  const awards = awardsOf(award);
  return Array.from(
    { length: board.reels * board.rows + 1 },
    (_, shown) => awards.findLast(([count]) => count <= shown)?.[1] ?? 0,
  );
}

/** What each win of a free spin is multiplied by, if the game has a multiplier. */
export function freeSpinFactor(math: MathFile): WinFactor | undefined {
  const { multiplier, unmultiplied = {} } = settingsOf(math);
  if (multiplier === undefined) return undefined;
  const least = new Map(Object.entries(unmultiplied));
  const escapesFrom = paytable(math).map(({ id }) => least.get(id) ?? Number.POSITIVE_INFINITY);
  return (symbol, count) => (count >= (escapesFrom[symbol] ?? 0) ? 1 : multiplier);
}
