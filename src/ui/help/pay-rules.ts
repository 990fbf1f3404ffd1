import type { PublicConfig, PublicSymbol } from '../../engine/public-config.ts';
import { valuedSymbols } from '../../store/symbols.ts';

function payingCounts({ symbols }: PublicConfig): number[] {
  return symbols.flatMap(({ pays }) => Object.keys(pays).map(Number));
}

/** The fewest of a symbol that ever pay. */
export function leastCount(config: PublicConfig): number {
  return Math.min(...payingCounts(config));
}

export function hasPaytable(config: PublicConfig): boolean {
  return payingCounts(config).length > 0;
}

/** Foreign math without lines may also pay by ways or clusters. Those pay for fewer symbols than there are reels. */
export function paysAnywhere(config: PublicConfig): boolean {
  if (config.pay === 'lines') return false;
  return !config.foreign || (hasPaytable(config) && leastCount(config) > config.board.reels);
}

/** Symbols, other than wilds, that are known to make no ordinary win. Foreign math may come without its pays. */
export function unpaidSymbols(config: PublicConfig): PublicSymbol[] {
  const special = [...config.scatter_symbols, ...valuedSymbols(config)];
  const paysKnown = !config.foreign || hasPaytable(config);
  return config.symbols.filter(
    ({ id, pays, wild }) => !wild && (paysKnown ? Object.keys(pays).length === 0 : special.includes(id)),
  );
}
