import type { MathFile, SymbolMath } from './config/math-schema.ts';
import type { MechanicRules } from './mechanic-rules.ts';

function isEmptyTable(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

/** An empty table takes the symbol's own away. */
function changed(symbol: SymbolMath, change: SymbolMath = {}): SymbolMath {
  return Object.fromEntries(
    Object.entries({ ...symbol, ...change }).filter(([, value]) => !isEmptyTable(value)),
  );
}

/**
 * A feature can change the symbols while it plays. The game's math with those symbols is a variant of it.
 * This gives each variant, by the name of the feature's mechanic.
 */
export function variantsAmong<Math extends MathFile>(
  all: readonly MechanicRules[],
  math: Math,
): Map<string, Math> {
  const changes = all.flatMap(({ name, symbolsInFeature }) => {
    const change = math.variantOf ? undefined : symbolsInFeature?.(math);
    return change ? [[name, new Map(Object.entries(change))] as const] : [];
  });
  return new Map(
    changes.map(([name, change]) => {
      const symbols = Object.entries(math.symbols).map(([id, own]) => [id, changed(own, change.get(id))]);
      return [name, { ...math, symbols: Object.fromEntries(symbols), variantOf: math }];
    }),
  );
}
