import type { PublicConfig } from '../engine/public-config.ts';

/** A symbol's name, or else its id. */
export function nameOf({ symbols }: PublicConfig, id: string): string {
  return symbols.find((symbol) => symbol.id === id)?.name ?? id;
}

/** The config with its symbols named in a language, where it has names in that one. */
export function inLanguage(config: PublicConfig, language: string): PublicConfig {
  const named = <Form extends Pick<PublicConfig, 'symbols'>>(form: Form): Form => ({
    ...form,
    symbols: form.symbols.map((symbol) => ({ ...symbol, name: symbol.names?.[language] ?? symbol.name })),
  });
  const during = Object.entries(config.during ?? {}).map(([feature, form]) => [feature, named(form)]);
  return { ...named(config), ...(config.during && { during: Object.fromEntries(during) }) };
}

/** Joins the words for a board's cells, `columns[col][row]`, as a screen reader should hear them. */
export function rowByRow(columns: readonly string[][]): string {
  return (columns[0] ?? []).map((_, row) => columns.map((column) => column[row]).join(', ')).join('; ');
}
