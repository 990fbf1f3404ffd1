import Papa from 'papaparse';
import type { Strips } from '../game.ts';
import { GameError } from '../game-error.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';
import { countsUp, isHeading, misorderedNames } from './strip-headings.ts';
import { eachRow, type Ids, idsOf, type Row, separatorOf } from './strip-rows.ts';

const SHOWN = 40;

function quoted(cell: string): string {
  return JSON.stringify(cell.slice(0, SHOWN));
}

/** Reads one column for each reel. Letter case, spaces, empty rows and columns, titles and a header are let through. */
export function readStrips(file: string, text: string, math: MathFile): Strips {
  const { reels } = math.board;
  const ids = idsOf(Object.keys(math.symbols));
  const { body } = readTable(file, text, math);
  const [first] = body;
  if (!first) {
    throw new GameError(`${file}: has no stops. Write one column of symbols for each of the ${reels} reels.`);
  }
  const names = !first.cells.some((cell) => ids.has(cell.toUpperCase())) && misorderedNames(first, reels);
  if (names) {
    throw new GameError(
      `${file} row ${first.number}: the header lists the reels as ${names.map(quoted).join(', ')}, but columns are read from left to right. Put the columns in order.`,
    );
  }
  return reelColumns(file, body, ids, reels).map((column, reel) => {
    const length = body.findLastIndex(({ cells }) => cells[column]) + 1;
    return body.slice(0, length).map(({ number, cells }) => {
      const name = cells[column] ?? '';
      const id = ids.get(name.toUpperCase());
      if (id !== undefined) return id;
      const cause = name
        ? `unknown symbol ${quoted(name)}. This game has ${[...ids.values()].join(', ')}`
        : 'is empty, but the reel goes on below it. Fill the cell or close the gap';
      throw new GameError(`${file} row ${number}, reel ${reel + 1}: ${cause}.`);
    });
  });
}

/** Every row as it stands, for showing a file that `readStrips` refuses. */
export function rawRows(text: string, symbols: readonly string[]): string[][] {
  return Papa.parse<string[]>(text.trimEnd(), { delimiter: separatorOf(text, idsOf(symbols)) }).data;
}

interface Table {
  body: Row[];
  /** A header above the stops that names the reels out of order. */
  misordered?: { row: number; names: string[] };
}

export function readTable(file: string, text: string, { board, symbols }: MathFile): Table {
  const ids = idsOf(Object.keys(symbols));
  const table: Table = { body: [] };
  let rows = 0;
  eachRow(file, text, ids, (row) => {
    if (rows === 0 && isHeading(row, ids, board.reels)) {
      const names = misorderedNames(row, board.reels);
      if (names) table.misordered = { row: row.number, names };
    } else if (++rows <= LIMITS.stops) {
      table.body.push(row);
    }
  });
  if (rows > LIMITS.stops) {
    throw new GameError(`${file}: has ${rows} rows, over the limit of ${LIMITS.stops} stops a reel.`);
  }
  return table;
}

function reelColumns(file: string, body: readonly Row[], ids: Ids, reels: number): number[] {
  const filled = new Uint16Array(Math.max(...body.map(({ cells }) => cells.length)));
  for (const { cells } of body) {
    for (const [column, cell] of cells.entries()) if (cell) filled[column] = (filled[column] ?? 0) + 1;
  }
  const columns: number[] = [];
  for (const [column, count] of filled.entries()) if (count > 0) columns.push(column);
  const labels = body.map(({ cells }) => cells[columns[0] ?? 0] ?? '');
  const counted = countsUp(labels.map((label) => Number(label || Number.NaN)));
  const mostlyNumbers =
    2 * labels.filter((label) => /^\d+$/.test(label) && !ids.has(label)).length > body.length;
  const numbered = mostlyNumbers || (counted && columns.length > reels);
  refuseTotals(file, body, ids, counted && numbered ? (columns[0] ?? 0) + 1 : 0);
  if (numbered && !counted) throw stopNumberError(file, body, labels);
  if (numbered) columns.shift();
  if (columns.length === reels) return columns;

  // A stray note makes a column of its own, wherever it stands. The emptiest is the likeliest to be one.
  const stray = columns.reduce((a, b) => ((filled[b] ?? 0) <= (filled[a] ?? 0) ? b : a), columns[0] ?? 0);
  const row = columns.length > reels ? body.find(({ cells }) => cells[stray]) : undefined;
  const count = `${columns.length} column${columns.length === 1 ? '' : 's'}${numbered ? ' beside the stop numbers' : ''}`;
  const remedy = row
    ? `Write one column for each reel. The emptiest column starts here, with ${quoted(row.cells[stray] ?? '')}`
    : 'Write one column for each reel, with commas between them';
  throw new GameError(
    `${file}${row ? ` row ${row.number}` : ''}: has ${count}, but math.yaml gives the board ${reels} reels. ${remedy}.`,
  );
}

/** A row of sums would otherwise be blamed on the gap that it leaves under a shorter reel. */
function refuseTotals(file: string, body: readonly Row[], ids: Ids, firstColumn: number): void {
  for (const { number, cells } of body.slice(1)) {
    const [label, ...sums] = cells.slice(firstColumn).filter(Boolean);
    if (label === undefined || ids.has(label.toUpperCase())) continue;
    const areSums = sums.length > 0 && sums.every((cell) => /^\d+$/.test(cell) && !ids.has(cell));
    if (areSums || (/^(totals?|sum)\b/i.test(label) && !sums.some((cell) => ids.has(cell.toUpperCase())))) {
      throw new GameError(
        `${file} row ${number}: starts with ${quoted(label)} and holds no symbol, like a row of totals. Remove it.`,
      );
    }
  }
}

function stopNumberError(file: string, body: readonly Row[], labels: readonly string[]): GameError {
  const start = labels[0] === '0' ? 0 : 1;
  const at = labels.findIndex((label, index) => Number(label || Number.NaN) !== start + index);
  const label = labels[at] ? `is ${quoted(labels[at])}` : 'is missing';
  return new GameError(
    `${file} row ${body[at]?.number}: the stop number ${label} where ${start + at} is due. See that no row is lost or doubled, then number the stops again, or remove that column.`,
  );
}
