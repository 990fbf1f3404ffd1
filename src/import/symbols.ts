import { hasDecimals } from '../engine/config/fields.ts';
import { LIMITS } from '../engine/config/limits.ts';
import { GameError } from '../engine/game-error.ts';
import { calledFor, isNamed, whichOf, withoutCopies } from './choose.ts';
import type { PayRow, Paytable } from './find/paytables.ts';
import { payReader, roughAmountOf, wholeOf } from './numbers.ts';
import type { Options, Reading } from './options.ts';
import { type Cell, cellError, filled, placeText, quoted, shareOf } from './sheet.ts';
import { folded, isNoteHeading, isProse, isSymbolHeading, isYes, namesPaytable } from './words.ts';

export interface SheetSymbol {
  /** The shortest first. Strips may use any of them. */
  names: string[];
  code?: number;
  /** What its other cells say of it, such as "Wild". */
  notes: string[];
  /** With the counts that pay nothing. */
  pays: Map<number, number>;
}

export function keyOf(text: string): string {
  return String(wholeOf(text) ?? folded(text).replaceAll(' ', ''));
}

export function labelOf({ names, code }: SheetSymbol): string {
  return names[0] ?? String(code);
}

export function isPaying({ pays }: SheetSymbol): boolean {
  return [...pays.values()].some((pay) => pay > 0);
}

/** Which of the columns beside the pays hold names, and which one codes. */
function keyColumns({ headings, rows, sheet }: Paytable): { names: number[]; code?: number } {
  const cellsOf = (column: number): Cell[] => filled(rows.flatMap(({ labels }) => labels[column] ?? []));
  const repeated = (column: number): Cell | undefined =>
    cellsOf(column).find(
      ({ text }, at, all) => all.findIndex((other) => keyOf(other.text) === keyOf(text)) < at,
    );
  const isCoded = (column: number): boolean =>
    shareOf(cellsOf(column), ({ text }) => wholeOf(text) !== undefined) === 1;
  const lengthOf = (column: number): number =>
    cellsOf(column).reduce((sum, { text }) => sum + text.length, 0) / cellsOf(column).length;

  const full = [...headings.keys()].filter((column) => 2 * cellsOf(column).length > rows.length);
  const headed = full.filter((column) => isSymbolHeading(headings[column] ?? ''));
  const others = full.filter((column) => !headed.includes(column) && !repeated(column));
  const unheaded = others.filter((column) => !isCoded(column) && !isNoteHeading(headings[column] ?? ''));
  const named = headed.filter((column) => !isCoded(column));
  const names = (named.length > 0 ? named : unheaded.slice(0, 2)).sort((a, b) => lengthOf(a) - lengthOf(b));
  const code = [...headed, ...others.filter((column) => column < (names[0] ?? Infinity))].find(isCoded);
  const twice = repeated(names[0] ?? code ?? full[0] ?? 0);
  if (twice)
    throw cellError(sheet, twice, `${quoted(twice.text)} is in the paytable twice. Give each symbol one row`);
  return { names, code };
}

function paysOf(table: Paytable, { pays }: PayRow, read: (cell: Cell) => number): Map<number, number> {
  // Such as "stands in for all others", written across a wild's row.
  const isNote = pays.every(([, { text }]) => !text || (isProse(text) && !/formula|date/.test(text)));
  const amounts = new Map<number, number>();
  for (const [count, cell] of isNote ? [] : pays) {
    const pay = read(cell);
    if (Number.isNaN(count) || amounts.has(count))
      throw cellError(
        table.sheet,
        cell,
        'the count of this pay is missing, or is there twice for its symbol',
      );
    if (!hasDecimals(pay, 2) || pay > LIMITS.multiple) {
      const cause = `a pay has at most two decimals and is at most ${LIMITS.multiple}, but this is ${pay}. Round it, or give the pays in other credits`;
      throw cellError(table.sheet, cell, cause);
    }
    amounts.set(count, Number(pay.toFixed(2)));
  }
  return new Map([...amounts].sort(([a], [b]) => a - b));
}

export function symbolsOf(table: Paytable, { decimal }: Options): SheetSymbol[] {
  const { sheet, headings, rows } = table;
  const { names, code } = keyColumns(table);
  const read = payReader(
    sheet,
    rows.flatMap(({ pays }) => pays.map(([, cell]) => cell)),
    decimal,
  );
  return rows.flatMap((row) => {
    const { labels, pays } = row;
    const notes = labels.flatMap(({ text }, column) =>
      names.includes(column) || column === code ? [] : isYes(text) ? (headings[column] ?? []) : text,
    );
    const symbol: SheetSymbol = {
      names: names.flatMap((column) => labels[column]?.text || []),
      code: wholeOf(labels[code ?? -1]?.text ?? ''),
      notes: notes.filter(Boolean),
      pays: paysOf(table, row, read),
    };
    if (symbol.names.length > 0 || symbol.code !== undefined) return [symbol];
    const paid = pays.find(([, cell]) => roughAmountOf(cell));
    if (paid) throw cellError(sheet, paid[1], 'this pay has no symbol. Write its name beside it');
    return [];
  });
}

/** Tables of different symbols are parts of one paytable, as where the scatter has its own. */
export function choosePaytables(found: readonly Paytable[], { options, assume }: Reading): Paytable[] {
  if (found.length === 0) {
    throw new GameError(
      'No paytable was found. It needs a row for each symbol, under a header of counts such as "Symbol, 3, 4, 5", with pays that rise with the count.',
    );
  }
  const tables = withoutCopies(found, ({ cells }) => cells.map(({ text }) => text));
  const keysOf = ({ rows }: Paytable): string[] =>
    rows.map(({ labels }) => keyOf(filled(labels)[0]?.text ?? ''));
  const overlap = (a: Paytable, b: Paytable): boolean =>
    a !== b && keysOf(a).some((key) => keysOf(b).includes(key));
  const rivals = tables.filter((table) => tables.some((other) => overlap(table, other)));
  const named = rivals.filter((table) => isNamed(table, namesPaytable));
  const main = options.paytable
    ? calledFor(found, 'paytable', options.paytable)
    : named.length === 1
      ? named[0]
      : undefined;
  if (!main) {
    if (rivals.length > 0)
      throw whichOf(rivals, 'More than one table gives pays for the same symbols', 'paytable');
    return tables;
  }
  assume(
    `Of ${rivals.length} tables that could be the paytable, it is ${placeText(main)}, by its name.`,
    'paytable',
  );
  return [
    main,
    ...tables.filter((table) => table !== main && !rivals.includes(table) && !overlap(table, main)),
  ];
}
