import { countsUp } from '../../engine/config/strip-headings.ts';
import { wholeOf } from '../numbers.ts';
import { type Options, Question } from '../options.ts';
import {
  type Cell,
  cellError,
  cellText,
  columnOf,
  filled,
  type Grid,
  type Place,
  placeOf,
  quoted,
  type Sheet,
  shareOf,
  transposed,
} from '../sheet.ts';
import { isSymbolHeading, isUnit, isWeightHeading, reelOf } from '../words.ts';
import { type IsSymbol, LINE_IN_A_CELL } from './blocks.ts';

/** A table with a column or a row for each reel: strips, or lines. */
export interface ReelTable extends Place {
  reels: Cell[][];
  /** What stands before each stop or line, such as its number. */
  labels: Cell[];
  /** Over the labels. */
  corner: string;
  /** The words that its reels' headings share. */
  heading: string;
  inRows: boolean;
  /** The first stop is 1, 2, 3…, which may be a header as well. */
  mayBeHeaded?: boolean;
  weights?: Cell[];
}

function isNumbering(cells: readonly Cell[]): boolean {
  const numbers = filled(cells).map(({ text }) => wholeOf(text) ?? Number.NaN);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  return shareOf(steps, (step) => step === 1) > 0.7;
}

/** One table for each run of headings such as `Reel 1, Reel 2, Reel 3`. */
function headedTables(sheet: Sheet, grid: Grid, inRows: boolean, isSymbol: IsSymbol): ReelTable[] {
  const top = grid
    .slice(0, 2)
    .findIndex((row) => row.filter(({ text }) => reelOf(text) && !isSymbol(text)).length > 1);
  const [head = [], ...below] = top < 0 ? [] : grid.slice(top);
  const body = below.slice(
    filled(below[0] ?? []).every(({ text }) => isUnit(text) && !isSymbol(text)) ? 1 : 0,
  );
  const sets: { set: string; columns: Map<number, number> }[] = [];
  for (const [column, { text }] of head.entries()) {
    const reel = reelOf(text);
    if (!reel) continue;
    const open = sets.findLast(({ set }) => set === reel.set);
    if (open && !open.columns.has(reel.number)) open.columns.set(reel.number, column);
    else sets.push({ set: reel.set, columns: new Map([[reel.number, column]]) });
  }
  return sets.map(({ set, columns }) => {
    const inOrder = [...columns].sort(([a], [b]) => a - b).map(([, column]) => column);
    const [first, last] = [Math.min(...inOrder), Math.max(...inOrder)];
    const before = head[first - 1];
    const side = before && !reelOf(before.text) ? [first - 1] : [];
    const weights = head.findIndex(
      ({ text }, at) => at >= first - 1 && at <= last + 1 && isWeightHeading(text),
    );
    const cells = [...side, ...inOrder].flatMap((column) => columnOf([head, ...body], column));
    const place = placeOf(sheet, cells);
    const labels = side.flatMap((column) => columnOf(body, column));
    return {
      ...place,
      title: (inRows && filled(labels).length === 0 && side.length > 0 && before?.text) || place.title,
      reels: inOrder.map((column) => columnOf(body, column)),
      labels,
      corner: side.length > 0 ? (before?.text ?? '') : '',
      heading: set,
      inRows,
      ...(weights >= 0 && { weights: columnOf(body, weights) }),
    };
  });
}

/** Without such headings, a first row or column is told by holding no symbols, or by counting up. */
function bareTable(
  sheet: Sheet,
  grid: Grid,
  inRows: boolean,
  isSymbol: IsSymbol,
  { header }: Options,
): ReelTable {
  const isEntry = ({ text }: Cell): boolean => isSymbol(text) || wholeOf(text) !== undefined;
  const [first = [], ...rest] = grid;
  const side = columnOf(rest, 0);
  const hasLabels = isNumbering(side) || (side.length > 0 && !side.some(isEntry));
  const top = first.slice(hasLabels ? 1 : 0);
  const isCounted = top.length > 2 && countsUp(top.map(({ text }) => wholeOf(text) ?? Number.NaN));
  const below = new Set(rest.flatMap((row) => row.slice(hasLabels ? 1 : 0).map(({ text }) => text)));
  const isPlainHeader = hasLabels
    ? !/\d/.test(first[0]?.text ?? '')
    : top.some(({ text }) => !below.has(text));
  const isHeaded = isCounted ? (header ? header === 'yes' : isPlainHeader) : !top.some(isEntry);
  const body = isHeaded ? rest : grid;
  const reels = transposed(body).slice(hasLabels ? 1 : 0);
  return {
    ...placeOf(sheet, grid.flat()),
    reels: reels.slice(0, reels.findLastIndex((reel) => reel.some(isEntry)) + 1),
    labels: hasLabels ? columnOf(body, 0) : [],
    corner: isHeaded && hasLabels ? (first[0]?.text ?? '') : '',
    heading: '',
    inRows,
    mayBeHeaded: isCounted && !isHeaded && !hasLabels && !header,
  };
}

/** Spreads lines that are each written in one cell over a cell for each reel. */
export function withLinesSpread(grid: Grid): Grid {
  const at = (grid.at(-1) ?? []).findIndex(({ text }) => LINE_IN_A_CELL.test(text));
  if (at < 0) return grid;
  const cells = columnOf(grid, at).filter(({ text }, row) => row > 0 || LINE_IN_A_CELL.test(text));
  const rows = cells.map(({ text }) => (LINE_IN_A_CELL.test(text) ? (text.match(/\d/g) ?? []) : [text]));
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return cells.map((cell, row) =>
    Array.from({ length }, (_, reel) => ({ ...cell, text: rows[row]?.[reel] ?? '' })),
  );
}

/** The tables in a block. Each comes with the ways in which it can be read: one, or else both ways round. */
export function reelTablesOf(sheet: Sheet, block: Grid, isSymbol: IsSymbol, options: Options): ReelTable[][] {
  const turned = transposed(block);
  const upright = headedTables(sheet, block, false, isSymbol);
  const headed = upright.length > 0 ? upright : headedTables(sheet, turned, true, isSymbol);
  const tables =
    headed.length > 0
      ? headed.map((table) => [table])
      : [
          [
            bareTable(sheet, block, false, isSymbol, options),
            bareTable(sheet, turned, true, isSymbol, options),
          ],
        ];
  // A table of how often each symbol stands on each reel has the same shape.
  const countsSymbols = ({ corner, labels }: ReelTable): boolean =>
    isSymbolHeading(corner) ||
    shareOf(filled(labels), ({ text }) => wholeOf(text) === undefined && isSymbol(text)) > 0.8;
  return tables.map((ways) => ways.filter((table) => table.reels.length > 1 && !countsSymbols(table)));
}

/** Refuses what would make a table lose or gain a stop or a line unnoticed. */
export function checkRows({ sheet, labels, reels, mayBeHeaded }: ReelTable, what: 'stop' | 'line'): void {
  const [[corner] = []] = reels;
  if (mayBeHeaded && corner) {
    throw new Question(
      `${cellText(sheet, corner)}: the table starts with ${reels.map(([cell]) => cell?.text).join(', ')}, which may be a header or the first ${what}.`,
      'header',
      ['yes', 'no'],
    );
  }
  if (!isNumbering(labels)) return;
  const used = labels.filter((_, row) => reels.some((reel) => reel[row]?.text));
  const start = wholeOf(used[0]?.text ?? '') === 0 || wholeOf(used[2]?.text ?? '') === 2 ? 0 : 1;
  const at = used.findIndex(({ text }, row) => wholeOf(text) !== start + row);
  const cell = used[at];
  if (!cell) return;
  throw cellError(
    sheet,
    cell,
    `the ${what}'s number is ${cell.text ? quoted(cell.text) : 'missing'} where ${start + at} is due. See that no ${what} is lost or doubled, and number them again`,
  );
}
