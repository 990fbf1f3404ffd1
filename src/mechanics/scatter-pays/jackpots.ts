import { namedSymbols, type SymbolMath } from '../../mechanic/rules.ts';

interface Classified {
  symbols: Readonly<Record<string, SymbolMath>>;
  features?: object | undefined;
}

/**
 * A scatter whose award opens nothing is a jackpot, unless it has `jackpot: false`.
 * Both the win event and the public config ask here.
 * It fails closed: with an unknown feature, or one whose symbol cannot be resolved, nothing is a jackpot,
 * because a trigger mistaken for a jackpot would drop out of the help that says how the feature is entered.
 */
export function jackpotSymbols(math: Classified): string[] {
  const { symbols } = math;
  const named = namedSymbols(math);
  return Object.keys(symbols)
    .filter(
      (id) =>
        named &&
        symbols[id]?.scatter &&
        symbols[id].scatterPays &&
        symbols[id].jackpot !== false &&
        !named.includes(id),
    )
    .sort();
}
