import type { PublicConfig } from '../../mechanic/client.ts';

type Award = NonNullable<NonNullable<PublicConfig['features']['free_spins']>['retrigger']>;

/** The spins for each count that a public config lists, by rising count. */
export function listedAwards(award: Award | undefined): [count: number, spins: number][] {
  if (!award) return [];
  const { count, spins, spins_by_count = { [count]: spins } } = award;
  return Object.entries(spins_by_count).map(([least, given]) => [Number(least), given]);
}
