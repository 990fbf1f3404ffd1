import Papa from 'papaparse';
import { GameError } from '../game-error.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 100_000;

/** Symbol ids by their spelling in capitals. */
export type Ids = ReadonlyMap<string, string>;

/** Knows a cell that is meant, by its spelling in capitals. */
type Known = Pick<Ids, 'has'>;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export function idsOf(symbols: readonly string[]): Ids {
  return new Map(symbols.map((id) => [id.toUpperCase(), id]));
}

/** After a space, CSV takes quotation marks for a part of the cell. */
function bare(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, '$1');
}

/** The separator that sets most symbols apart. A guess from the shape of the rows is misled by titles and short reels. */
export function separatorOf(text: string, ids: Known): string {
  const start = text.lastIndexOf('\n', text.search(/[^\s,;|]/)) + 1;
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  const found = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, preview: SAMPLE_ROWS, fastMode: false });
    return data.reduce((sum, row) => sum + row.filter((cell) => ids.has(bare(cell).toUpperCase())).length, 0);
  });
  return SEPARATORS[found.indexOf(Math.max(...found))] ?? ',';
}

/** Hands over each row that has something in it. One at a time, so that empty rows take no memory. */
export function eachRow(file: string, text: string, ids: Known, take: (row: Row) => void): void {
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: separatorOf(text, ids),
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      number++;
      // A stray quotation mark would swallow the rows after it.
      if (errors.some(({ type }) => type === 'Quotes')) {
        throw new GameError(`${file} row ${number}: has a stray quotation mark. Remove it.`);
      }
      if (data.some(bare)) take({ number, cells: data.map(bare) });
    },
  });
}
