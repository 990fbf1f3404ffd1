import type { PublicConfig, PublicSymbol } from '../../engine/public-config.ts';
import { symbolStyle } from '../../mechanic/client/registry.ts';
import { PLAIN } from '../../mechanic/client/styles.ts';

function payingCounts({ symbols }: PublicConfig): number[] {
  return symbols.flatMap(({ pays }) => Object.keys(pays).map(Number));
}

/** The fewest of a symbol that ever pay. */
export function leastCount(config: PublicConfig): number {
  return Math.min(...payingCounts(config));
}

/** Whether any symbol is known to pay. */
export function hasPaytable(config: PublicConfig): boolean {
  return payingCounts(config).length > 0;
}

/** Symbols, other than wilds, that are known to make no ordinary win. Foreign math may come without its pays. */
export function unpaidSymbols(config: PublicConfig): PublicSymbol[] {
  const paysKnown = !config.foreign || hasPaytable(config);
  return config.symbols.filter(
    ({ id, pays, wild }) =>
      !wild && (paysKnown ? Object.keys(pays).length === 0 : symbolStyle(config, id) !== PLAIN),
  );
}
