import type { Features, SymbolMath } from './config/math-schema.ts';

interface Classified {
  symbols: Readonly<Record<string, SymbolMath>>;
  features?: Readonly<Record<string, unknown>> | undefined;
}

/** Every feature must be answered here, or the compiler objects. */
const NAMES_A_SYMBOL: Record<keyof Features, boolean> = {
  tumble: false,
  multipliers: true,
  freeSpins: true,
  holdAndWin: true,
};

/**
 * A scatter whose award opens nothing is a jackpot. Both the win event and the public config ask here.
 * It fails closed: with an unknown feature, or one whose symbol cannot be resolved, nothing is a jackpot,
 * because a trigger mistaken for a jackpot would drop out of the help that says how the feature is entered.
 */
export function jackpotSymbols({ symbols, features = {} }: Classified): string[] {
  const named = new Set<string>();
  const answers = new Map(Object.entries(NAMES_A_SYMBOL));
  for (const [type, feature] of Object.entries(features)) {
    if (feature === undefined || answers.get(type) === false) continue;
    const symbol = typeof feature === 'object' && feature && 'symbol' in feature ? feature.symbol : undefined;
    if (!answers.has(type) || typeof symbol !== 'string' || !Object.hasOwn(symbols, symbol)) return [];
    named.add(symbol);
  }
  return Object.keys(symbols)
    .filter((id) => symbols[id]?.scatter && symbols[id].scatterPays && !named.has(id))
    .sort();
}
