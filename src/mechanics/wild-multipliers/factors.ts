import { type MathFile, paytable, risingEntries, withVariants } from '../../mechanic/rules.ts';

export interface MultiplierWild {
  id: string;
  symbol: number;
  /** The multipliers that it can have, rising. One with no weight is left out. */
  values: number[];
  weights: number[];
}

export function multiplierWilds(math: MathFile): MultiplierWild[] {
  return paytable(math).flatMap(({ id }, symbol) => {
    const multiplier = math.symbols[id]?.multiplier;
    if (multiplier === undefined) return [];
    const table = typeof multiplier === 'number' ? { [multiplier]: 1 } : multiplier;
    const entries = risingEntries(table).filter(([, weight]) => weight > 0);
    return [
      { id, symbol, values: entries.map(([value]) => value), weights: entries.map(([, weight]) => weight) },
    ];
  });
}

/** Every multiplier above 1 that a wild of the game can have, in a feature too, rising. */
export function allMultipliers(math: MathFile): number[] {
  const wilds = withVariants(math.variantOf ?? math).flatMap(multiplierWilds);
  return [...new Set(wilds.flatMap(({ values }) => values))]
    .filter((value) => value > 1)
    .sort((a, b) => a - b);
}

export const COMBINATIONS = ['largest', 'sum', 'product'] as const;

const JOINS = {
  largest: Math.max,
  sum: (one: number, other: number): number => one + other,
  product: (one: number, other: number): number => one * other,
};

/** What two multipliers on one run come to. */
export function joinOf({ wildMultipliers = 'largest' }: MathFile): (one: number, other: number) => number {
  return JOINS[wildMultipliers];
}
