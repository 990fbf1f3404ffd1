import { LIMITS } from '../engine/config/limits.ts';
import { GameError } from '../engine/game-error.ts';
import { withoutCopies } from './choose.ts';
import { type CodeTable, findCodeTables } from './find/code-table.ts';
import type { Paytable } from './find/paytables.ts';
import { refuseMany } from './limits.ts';
import { cellError, placeText, quoted, type Sheet } from './sheet.ts';
import { keyOf, type SheetSymbol } from './symbols.ts';

/** A table of codes counts only where the paytable has names alone, or codes alone. */
export function chooseCodes(
  sheets: readonly Sheet[],
  paytables: readonly Paytable[],
  symbols: readonly SheetSymbol[],
): CodeTable | undefined {
  if (symbols.some(({ names, code }) => names.length > 0 && code !== undefined)) return undefined;
  const taken = new Set(paytables.flatMap(({ cells }) => cells));
  const found = sheets
    .flatMap(findCodeTables)
    .filter(({ cells }) => cells.length <= 4 * LIMITS.symbols && !cells.some((cell) => taken.has(cell)));
  refuseMany(found, 'tables of codes');
  const [table, other] = withoutCopies(found, ({ entries }) => entries);
  if (table && other)
    throw new GameError(
      `Two tables give the symbols different codes: ${placeText(table)}; ${placeText(other)}. Remove one.`,
    );
  return table;
}

/** Gives each symbol the code or the name that it lacks. What only this table lists pays nothing. */
export function withCodes(
  symbols: readonly SheetSymbol[],
  { entries, sheet, cells }: CodeTable,
): SheetSymbol[] {
  const isCoded = symbols.every(({ code }) => code !== undefined);
  const all = symbols.map((symbol) => ({ ...symbol }));
  for (const [at, { code, name }] of entries.entries()) {
    const cell = cells[2 * at + 2];
    if (cell && entries.findIndex((other) => other.code === code || keyOf(other.name) === keyOf(name)) < at)
      throw cellError(
        sheet,
        cell,
        `the code ${code} or the symbol ${quoted(name)} is listed twice. Give each one row`,
      );
    const symbol = all.find((each) =>
      isCoded ? each.code === code : each.names.some((own) => keyOf(own) === keyOf(name)),
    );
    if (symbol) Object.assign(symbol, isCoded ? { names: [name] } : { code });
    else all.push({ names: [name], code, notes: [], pays: new Map() });
  }
  return all;
}
