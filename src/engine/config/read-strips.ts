import Papa from 'papaparse';
import type { Strips } from '../game.ts';
import { GameError } from '../game-error.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 200;

interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Reads one column for each reel. Letter case, spaces, empty rows and columns, titles and a header are let through. */
export function readStrips(file: string, text: string, { board, symbols }: MathFile): Strips {
  const ids = new Map(Object.keys(symbols).map((id) => [id.toUpperCase(), id]));
  const rows = readRows(file, text, separatorOf(text, ids));
  const first = rows.findIndex((row) => !isHeading(row, ids, board.reels));
  if (first < 0) {
    throw new GameError(
      `${file}: has no stops. Write one column of symbols for each of the ${board.reels} reels.`,
    );
  }
  const body = rows.slice(first);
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
        ? `unknown symbol ${JSON.stringify(name.slice(0, 40))}. This game has ${[...ids.values()].join(', ')}`
        : 'is empty, but the reel goes on below it. Fill the cell or close the gap';
      throw new GameError(`${file} row ${number}, reel ${reel + 1}: ${cause}.`);
    });
  });
}

/** Every row as it stands, for showing a file that `readStrips` refuses. */
export function rawRows(text: string, symbols: readonly string[]): string[][] {
  const delimiter = separatorOf(text, new Map(symbols.map((id) => [id.toUpperCase(), id])));
  return Papa.parse<string[]>(text.trimEnd(), { delimiter }).data;
}

/** After a space, CSV takes quotation marks for a part of the cell. */
function bare(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, '$1');
}

/** The separator that sets most symbols apart. A guess from the shape of the rows is misled by titles and short reels. */
function separatorOf(text: string, ids: ReadonlyMap<string, string>): string {
  const found = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS });
    return data.flat().filter((cell) => ids.has(bare(cell).toUpperCase())).length;
  });
  return SEPARATORS[found.indexOf(Math.max(...found))] ?? ',';
}

function readRows(file: string, text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  // A stray quotation mark would swallow the rows after it.
  const stray = errors.find(({ type }) => type === 'Quotes');
  if (stray) {
    throw new GameError(`${file} row ${(stray.row ?? 0) + 1}: has a stray quotation mark. Remove it.`);
  }
  return data
    .map((cells, index) => ({ number: index + 1, cells: cells.map(bare) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/**
 * A title (too few cells for a row of stops) or reel names. A row of typos is neither,
 * nor is a row of stops typed with the wrong separator.
 */
function isHeading({ cells }: Row, ids: ReadonlyMap<string, string>, reels: number): boolean {
  const isSymbol = (text: string): boolean => ids.has(text.toUpperCase());
  const filled = cells.filter(Boolean);
  if (filled.some(isSymbol)) return false;
  if (filled.length < reels) {
    const words = filled.join(' ').match(/\w+/g) ?? [];
    const isMeant = (word: string): boolean =>
      isSymbol(word) || [...ids.keys()].some((id) => isTypoOf(id, word.toUpperCase()));
    return 2 * words.filter(isMeant).length <= words.length;
  }
  if (filled.slice(-reels).every((cell) => /^reel\b/i.test(cell))) return true;
  const names = filled.slice(-reels).map((cell) => /^(.*?)(\d+)\D*$/.exec(cell.slice(0, 40).toUpperCase()));
  return (
    names.every((name) => name?.[1] === names[0]?.[1]) && countsUp(names.map((name) => Number(name?.[2])))
  );
}

/** One letter wrong, missing or added. Every short word is that near to an id of one letter, so those do not count. */
function isTypoOf(id: string, word: string): boolean {
  if (id.length < 2 || word.length < 2) return false;
  let at = 0;
  while (at < id.length && id[at] === word[at]) at++;
  return [word.slice(at), word.slice(at + 1)].some((rest) => [id.slice(at), id.slice(at + 1)].includes(rest));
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
    `${file}${extraRow ? ` row ${extraRow}` : ''}: has ${columns.length} column${columns.length === 1 ? '' : 's'}, but math.yaml gives the board ${reels} reels. Write one column for each reel, with commas between them.`,
  );
}
