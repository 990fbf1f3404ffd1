import type { PublicConfig } from '../../mechanic/client.ts';

type Award = Pick<NonNullable<PublicConfig['features']['free_spins']>, 'count' | 'spins' | 'spins_by_count'>;

/** The spins for each count that a public config lists, by rising count. */
export function listedAwards(award: Award | undefined): [count: number, spins: number][] {
  if (award?.count === undefined) return [];
  const { count, spins, spins_by_count = { [count]: spins } } = award;
  return Object.entries(spins_by_count).map(([least, given]) => [Number(least), given]);
}
