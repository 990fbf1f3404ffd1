import Papa from 'papaparse';
import type { Strips } from '../game.ts';
import { GameError } from '../game-error.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';

interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Reads one column for each reel. Letter case, spaces, empty rows and columns, titles and a header are let through. */
export function readStrips(file: string, text: string, { board, symbols }: MathFile): Strips {
  const ids = new Map(Object.keys(symbols).map((id) => [id.toUpperCase(), id]));
  const rows = readRows(text);
  const first = rows.findIndex((row) => !isHeading(row, ids, board.reels));
  const body = first < 0 ? [] : rows.slice(first);
  if (body.length > LIMITS.stops) {
    throw new GameError(`${file}: has ${body.length} rows, over the limit of ${LIMITS.stops} stops a reel.`);
  }
  return reelColumns(file, body, board.reels).map((column, reel) => {
    const length = body.findLastIndex(({ cells }) => cells[column]) + 1;
    return body.slice(0, length).map(({ number, cells }) => {
      const name = cells[column] ?? '';
      const id = ids.get(name.toUpperCase());
      if (id !== undefined) return id;
      const cause = name
        ? `unknown symbol "${name.slice(0, 40)}". This game has ${[...ids.values()].join(', ')}`
        : 'is empty, but the reel goes on below it. Fill the cell or close the gap';
      throw new GameError(`${file} row ${number}, reel ${reel + 1}: ${cause}.`);
    });
  });
}

function readRows(text: string): Row[] {
  const { delimiter } = Papa.parse(text, { preview: 20, skipEmptyLines: 'greedy' }).meta;
  return Papa.parse<string[]>(text, { delimiter })
    .data.map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A title (too few cells for a row of stops) or numbered reel names. A row of typos is neither. */
function isHeading({ cells }: Row, ids: ReadonlyMap<string, string>, reels: number): boolean {
  const filled = cells.filter(Boolean);
  if (filled.some((cell) => ids.has(cell.toUpperCase()))) return false;
  if (filled.length < reels) return true;
  const numbers = filled.slice(-reels).map((cell) => Number(/(\d+)\D*$/.exec(cell.slice(0, 40))?.[1]));
  return countsUp(numbers);
}

function countsUp(numbers: readonly number[]): boolean {
  const [start] = numbers;
  return (start === 0 || start === 1) && numbers.every((number, index) => number === start + index);
}

function reelColumns(file: string, body: readonly Row[], reels: number): number[] {
  const firstRowOf = new Map<number, number>();
  for (const { number, cells } of body) {
    cells.forEach((cell, column) => {
      if (cell && !firstRowOf.has(column)) firstRowOf.set(column, number);
    });
  }
  const columns = [...firstRowOf.keys()].sort((a, b) => a - b);
  const numbered =
    columns.length > reels && countsUp(body.map(({ cells }) => Number(cells[columns[0] ?? 0] || Number.NaN)));
  if (numbered) columns.shift();
  if (columns.length === reels) return columns;
  const extraRow = firstRowOf.get(columns[reels] ?? -1);
  throw new GameError(
    `${file}${extraRow ? ` row ${extraRow}` : ''}: has ${columns.length} columns, but math.yaml gives the board ${reels} reels. Write one column for each reel.`,
  );
}
