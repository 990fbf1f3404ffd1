import type { PublicConfig } from '../engine/public-config.ts';

/** Symbols that land with a value printed on them. */
export function valuedSymbols({ features, foreign, symbols }: PublicConfig): string[] {
  const own = [features.multipliers, features.hold_and_win].flatMap((feature) => feature?.symbol ?? []);
  // A wild keeps its own picture, with or without a multiplier.
  return foreign
    ? foreign.multipliers.filter((id) => !symbols.some((each) => each.id === id && each.wild))
    : own;
}

export function nameOf({ symbols }: PublicConfig, id: string): string {
  return symbols.find((symbol) => symbol.id === id)?.name ?? id;
}

/** The config with its symbols named in a language, where it has names in that one. */
export function inLanguage(config: PublicConfig, language: string): PublicConfig {
  return {
    ...config,
    symbols: config.symbols.map((symbol) => ({ ...symbol, name: symbol.names?.[language] ?? symbol.name })),
  };
}
