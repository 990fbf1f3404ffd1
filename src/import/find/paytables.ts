import { isDash, roughAmountOf, wholeOf } from '../numbers.ts';
import {
  type Cell,
  filled,
  type Grid,
  type Place,
  placeOf,
  type Sheet,
  shareOf,
  transposed,
} from '../sheet.ts';
import {
  countOf,
  isCountHeading,
  isIndexHeading,
  isOtherMatter,
  isPayHeading,
  isProse,
  isSymbolHeading,
  isTotal,
  isUnit,
  reelOf,
} from '../words.ts';

/** The count of a lone column "Pay": one of the symbol on every reel. */
export const EVERY_REEL = 0;

export interface PayRow {
  /** Its cells under the table's `headings`. */
  labels: Cell[];
  pays: [count: number, cell: Cell][];
}

export interface Paytable extends Place {
  /** Of the columns beside the pays: codes, names and notes. */
  headings: string[];
  rows: PayRow[];
  cells: Cell[];
}

type Counts = [count: number, column: number][];

const SIDE_COLUMNS = 4;
const LONGEST_GAP = 5;
const MOST_ROWS = 500;
/** No line has a higher row, so a table with more is no table of lines. */
const HIGHEST_ROW = 10;

/** The runs of headings such as `X3, X4, X5` in a row. */
function countRuns(row: readonly Cell[]): Counts[] {
  const runs: Counts[] = [[]];
  for (const [column, { text }] of row.entries()) {
    if (!text) continue;
    const count = countOf(text);
    if (count === undefined || runs.at(-1)?.some(([seen]) => seen === count)) runs.push([]);
    if (count !== undefined) runs.at(-1)?.push([count, column]);
    else if (isPayHeading(text)) runs.push([[EVERY_REEL, column]], []);
  }
  return runs.filter((run) => run.length > 0);
}

/** The columns next to the pays that still belong to their table, from the nearest outwards. */
function sideColumns([head = [], ...body]: Grid, from: number, step: 1 | -1): number[] {
  const columns: number[] = [];
  for (let column = from + step; Math.abs(column - from) <= SIDE_COLUMNS; column += step) {
    const text = head[column]?.text ?? '';
    if (reelOf(text) || countOf(text) || (step > 0 && isIndexHeading(text))) break;
    const isUnheaded = (step > 0 || columns.length === 0) && body.some((row) => row[column]?.text);
    if (text || isUnheaded) columns.push(column);
    else if (step > 0 || (columns.length > 0 && !isSymbolHeading(head[column - 1]?.text ?? ''))) break;
  }
  return columns;
}

/** Whether a row that comes after an empty one starts another table. */
function startsAnother({ labels, pays }: PayRow, name: string, earlier: readonly string[]): boolean {
  const written = filled(pays.map(([, cell]) => cell)).filter(({ text }) => !isDash(text));
  const isLowNumber = (text: string): boolean => (wholeOf(text) ?? Infinity) < 7;
  return (
    (isOtherMatter(name) && written.length < 2) ||
    earlier.includes(name) ||
    (isLowNumber(name) &&
      !earlier.some(isLowNumber) &&
      earlier.some((each) => wholeOf(each) === undefined)) ||
    pays.every(([count, { text }]) => countOf(text) === count) ||
    labels.some(({ text }) => isIndexHeading(text) || /^(line|linie|línea) ?\d/i.test(text)) ||
    shareOf(written, (cell) => roughAmountOf(cell) === undefined && !isProse(cell.text)) > 0.5
  );
}

function bodyOf(
  rows: Grid,
  sides: readonly number[],
  key: number,
  counts: Counts,
  isLong: boolean,
): PayRow[] {
  const body: PayRow[] = [];
  const names: string[] = [];
  // A name alone after a gap may be the title of the next table.
  let [gap, firm] = [0, 0];
  for (const cells of rows) {
    const labels = sides.flatMap((column) => cells[column] ?? []);
    const pays = counts.flatMap(([count, column]): PayRow['pays'] =>
      cells[column] ? [[count, cells[column]]] : [],
    );
    const written = filled([...labels, ...pays.map(([, cell]) => cell)]);
    if (written.length === 0 || (written.length === 1 && isProse(written[0]?.text ?? ''))) {
      if (++gap > LONGEST_GAP) break;
      continue;
    }
    if (body.length === 0 && written.every(({ text }) => isUnit(text))) continue;
    const name = cells[key]?.text ?? '';
    const isApart = body.length > firm || (gap > 0 && body.length > 0);
    if (filled(labels).length === 0 || isTotal(filled(labels)[0]?.text ?? '') || isSymbolHeading(name)) break;
    if (pays.filter(([, { text }]) => reelOf(text)).length > 1) break;
    if (isApart && startsAnother({ labels, pays }, name, isLong ? [] : names)) break;
    body.push({ labels, pays });
    names.push(name);
    if (!isApart || written.length > 1) firm = body.length;
    gap = 0;
  }
  return body.slice(0, firm);
}

/** More of a symbol pay more. That tells a paytable from a table of hits, or of symbols on each reel. */
function holdsPays(rows: readonly PayRow[], least: number): boolean {
  const written = filled(rows.flatMap(({ pays }) => pays.map(([, cell]) => cell)));
  const amounts = rows.map(({ pays }) =>
    pays.toSorted(([a], [b]) => a - b).flatMap(([, cell]) => roughAmountOf(cell) || []),
  );
  const ladders = amounts.filter((pays) => pays.length > 1);
  const rises = (pays: number[]): boolean =>
    pays.every((pay, at) => pay >= (pays[at - 1] ?? 0)) && pays[0] !== pays.at(-1);
  return (
    shareOf(written, (cell) => isDash(cell.text) || roughAmountOf(cell) !== undefined) > 0.5 &&
    amounts.flat().some((pay) => pay > least) &&
    (ladders.length === 0 || shareOf(ladders, rises) >= 0.5)
  );
}

/** Turns a row for each symbol and count into a row for each symbol. */
function gathered(rows: readonly PayRow[], countAt: number, keyAt: number): PayRow[] {
  const symbols = new Map<string, PayRow>();
  let name = '';
  for (const { labels, pays } of rows) {
    name = labels[keyAt]?.text || name;
    const row = symbols.get(name) ?? { labels: labels.toSpliced(countAt, 1), pays: [] };
    const count = countOf(labels[countAt]?.text ?? '') ?? Number.NaN;
    for (const [, cell] of pays) if (cell.text) row.pays.push([count, cell]);
    symbols.set(name, row);
  }
  return [...symbols.values()];
}

function paytableAt(sheet: Sheet, grid: Grid, top: number, counts: Counts): Paytable | undefined {
  const head = grid[top] ?? [];
  // In a header of two rows, "Symbol" may stand in the upper one.
  const headingOf = (column: number): string =>
    head[column]?.text || [grid[top - 1]?.[column]?.text ?? ''].find(isSymbolHeading) || '';
  const [first = 0, last = first] = [counts[0]?.[1], counts.at(-1)?.[1]];
  const isBare = counts.every(([, column]) => wholeOf(headingOf(column)) !== undefined);
  if (
    isBare &&
    [headingOf(first - 1), grid[top - 1]?.[last]?.text ?? ''].some((text) => wholeOf(text) !== undefined)
  )
    return undefined;

  const [under] = countRuns(counts[0]?.[0] === EVERY_REEL ? (grid[top + 1]?.slice(first) ?? []) : []);
  const isOverCounts = under !== undefined && under.length > 1 && under[0]?.[1] === 0;
  if (isOverCounts || (isBare && isIndexHeading(headingOf(first - 1)))) return undefined;

  const near = grid.slice(top, top + 4);
  const left = sideColumns(near, first, -1).reverse();
  const sides = [...left, ...sideColumns(near, last, 1)];
  const named = sides.findLast((column) => isSymbolHeading(headingOf(column)));
  const key = named ?? left.at(-1);
  const isInOrder = counts.every(([count], at) => Math.abs(count - (counts[at - 1]?.[0] ?? count + 1)) === 1);
  const isPlain = isBare ? counts.length > 2 && isInOrder : counts.length > 1;
  // A number or two in a row of symbols, such as 10 and 9, are symbols too.
  const isAmongSymbols = isBare && counts.length < 3 && counts.some(([count]) => count > 5);
  if (key === undefined || isAmongSymbols || (named === undefined && !isPlain)) return undefined;

  const countAt =
    counts[0]?.[0] === EVERY_REEL ? sides.findIndex((each) => isCountHeading(headingOf(each))) : -1;
  const body = bodyOf(grid.slice(top + 1, top + MOST_ROWS), sides, key, counts, countAt >= 0);
  const rows = countAt < 0 ? body : gathered(body, countAt, sides.indexOf(key));
  if (!holdsPays(rows, isBare && named === undefined ? HIGHEST_ROW : 0)) return undefined;
  const cells = [
    ...[...sides, ...counts.map(([, column]) => column)].flatMap((column) => head[column] ?? []),
    ...body.flatMap(({ labels, pays }) => [...labels, ...pays.map(([, cell]) => cell)]),
  ];
  const headings = sides.filter((_, at) => at !== countAt).map(headingOf);
  return { ...placeOf(sheet, cells), headings, rows, cells };
}

/** Finds each table with counts along one side and symbols along the other. */
export function findPaytables(sheet: Sheet): Paytable[] {
  const tables: Paytable[] = [];
  const taken = new Set<Cell | undefined>();
  for (const grid of [sheet.cells, transposed(sheet.cells)]) {
    for (const [top, row] of grid.entries()) {
      for (const counts of countRuns(row)) {
        if (counts.some(([, column]) => taken.has(row[column]))) continue;
        const table = paytableAt(sheet, grid, top, counts);
        if (!table) continue;
        tables.push(table);
        for (const cell of table.cells) taken.add(cell);
      }
    }
  }
  return tables;
}
