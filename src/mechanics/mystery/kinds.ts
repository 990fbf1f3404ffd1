import { type MathFile, paytable } from '../../mechanic/rules.ts';

/** A symbol that a mystery symbol can turn into. */
export interface Target {
  id: string;
  symbol: number;
  weight: number;
}

export interface MysteryKind {
  id: string;
  symbol: number;
  targets: Target[];
}

/** Kinds and targets are in the paytable's order, so that a file's key order never changes a round. */
export function kindsOf(math: MathFile): MysteryKind[] {
  const symbols = paytable(math).map(({ id }, symbol) => ({ id, symbol }));
  return symbols.flatMap((kind) => {
    const weights = new Map(Object.entries(math.symbols[kind.id]?.mystery ?? {}));
    const targets = symbols
      .map((target) => ({ ...target, weight: weights.get(target.id) ?? 0 }))
      .filter(({ weight }) => weight > 0);
    return weights.size > 0 ? [{ ...kind, targets }] : [];
  });
}
