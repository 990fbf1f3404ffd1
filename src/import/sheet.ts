import { GameError } from '../engine/game-error.ts';

export interface Cell {
  text: string;
  /** From 0. */
  row: number;
  column: number;
  /** The workbook holds it as a number, so its point is a decimal point. */
  isNumber?: boolean;
}

/** Rows of equal length. */
export type Grid = Cell[][];

export interface Sheet {
  file: string;
  /** A text file has none. */
  name?: string;
  cells: Grid;
}

/** Where a table stands. */
export interface Place {
  sheet: Sheet;
  range: string;
  /** The words above it. */
  title: string;
}

const SHOWN = 40;
const TITLE_ROWS = 3;

/** One line with no control characters, so that it is safe in a comment and on a terminal. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function quoted(text: string): string {
  return `"${text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text}"`;
}

export function filled(cells: readonly Cell[]): Cell[] {
  return cells.filter(({ text }) => text);
}

export function columnOf(grid: Grid, column: number): Cell[] {
  return grid.flatMap((row) => row[column] ?? []);
}

export function transposed(grid: Grid): Grid {
  return (grid[0] ?? []).map((_, column) => columnOf(grid, column));
}

export function shareOf<Item>(items: readonly Item[], fits: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(fits).length / items.length;
}

function lettersOf(column: number): string {
  return (
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

function addressOf({ row, column }: Pick<Cell, 'row' | 'column'>): string {
  return `${lettersOf(column)}${row + 1}`;
}

function sheetText({ file, name }: Sheet): string {
  return name === undefined ? file : `${file}, sheet ${quoted(name)}`;
}

export function placeText({ sheet, range }: Place): string {
  return `${sheetText(sheet)}, ${range}`;
}

export function cellText(sheet: Sheet, cell: Cell): string {
  return `${sheetText(sheet)}, cell ${addressOf(cell)}`;
}

export function cellError(sheet: Sheet, cell: Cell, cause: string): GameError {
  return new GameError(`${cellText(sheet, cell)}: ${cause}.`);
}

export function placeOf(sheet: Sheet, cells: readonly Cell[]): Place {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const { row, column } of filled(cells)) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, column), Math.max(right, column)];
  }
  const above = sheet.cells.slice(Math.max(0, top - TITLE_ROWS), top).reverse();
  const titleFrom = (start: number): Cell[] | undefined =>
    above.map((row) => filled(row.slice(Math.max(0, start), right + 1))).find((row) => row.length > 0);
  const title = titleFrom(left) ?? titleFrom(left - 2) ?? [];
  return {
    sheet,
    range: `${addressOf({ row: top, column: left })}:${addressOf({ row: bottom, column: right })}`,
    title: title.length > 2 ? '' : title.map(({ text }) => text).join(' '),
  };
}

/** What a table is called, from the nearest name to the farthest. */
export function namesOf({ sheet, title }: Place): string[] {
  return [title, sheet.name ?? '', sheet.file.replace(/^.*[/\\]|\.\w+$/g, '')].filter(Boolean);
}
