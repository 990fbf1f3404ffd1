import type { PublicConfig } from '../engine/public-config.ts';

/** A symbol's name, or else its id. */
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

/** Joins the words for a board's cells, `columns[col][row]`, as a screen reader should hear them. */
export function rowByRow(columns: readonly string[][]): string {
  return (columns[0] ?? []).map((_, row) => columns.map((column) => column[row]).join(', ')).join('; ');
}
