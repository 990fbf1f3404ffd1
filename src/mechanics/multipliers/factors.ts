import { type GameMath, risingEntries, type WeightTable, weightTable } from '../../mechanic/rules.ts';

export interface Factors {
  readonly values: Int32Array;
  readonly weights: WeightTable;
}

/** The values that the symbol can carry on a reel set. One that has no table of its own draws from the base one. */
export function factorsOn({ features }: GameMath, reelSet: 'base' | 'free'): Factors {
  const tables = features?.multipliers?.values;
  const entries = risingEntries(tables?.[reelSet] ?? tables?.base ?? {});
  return {
    values: Int32Array.from(entries, ([value]) => value),
    weights: weightTable(entries.map(([, weight]) => weight)),
  };
}

export function multiplierSymbol({ features }: GameMath): string {
  return features?.multipliers?.symbol ?? '';
}
