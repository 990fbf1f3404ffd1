import { wholeOf } from './numbers.ts';
import type { Options } from './options.ts';
import { keyOf, type SheetSymbol } from './symbols.ts';
import { namesBlank, namesScatter, namesWild } from './words.ts';

/** Finds the symbol that a cell of the strips stands for. */
export type Lookup = (text: string) => SheetSymbol | undefined;

/**
 * Strips give symbols by name or by code. Paytables often leave out what pays nothing, so a wild, a scatter and a blank
 * need no row, and nor does what an option lists.
 */
export function lookupsOf(
  symbols: readonly SheetSymbol[],
  { wild = [], scatter = [], blank = [] }: Options,
): Record<'byName' | 'byCode', Lookup> {
  const names = new Map(
    symbols.flatMap((symbol) => symbol.names.map((name) => [keyOf(name), symbol] as const)),
  );
  const codes = new Map(symbols.map((symbol) => [symbol.code ?? Number.NaN, symbol]));
  const listed = new Set([...wild, ...scatter, ...blank].map(keyOf));
  const unlisted = new Map<string, SheetSymbol>();
  const added: Lookup = (text) => {
    const key = keyOf(text);
    const isRole = (namesWild(text) || namesScatter(text) || namesBlank(text)) && !text.includes(' ');
    if (!unlisted.has(key) && (isRole || listed.has(key)))
      unlisted.set(key, { names: [text], notes: [], pays: new Map() });
    return unlisted.get(key);
  };
  const remembered = (lookup: Lookup): Lookup => {
    const known = new Map<string, SheetSymbol | undefined>([['', undefined]]);
    return (text) => (known.has(text) ? known : known.set(text, lookup(text))).get(text);
  };
  return {
    byName: remembered((text) => names.get(keyOf(text)) ?? added(text)),
    byCode: remembered(
      (text) => codes.get(wholeOf(text) ?? Infinity) ?? names.get(keyOf(text)) ?? added(text),
    ),
  };
}
