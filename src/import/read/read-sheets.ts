import readXlsxFile from 'read-excel-file/universal';
import { eachRow } from '../../engine/config/strip-rows.ts';
import { GameError } from '../../engine/game-error.ts';
import { IMPORT_LIMITS, overLimit } from '../limits.ts';
import { type Cell, type Grid, oneLine, type Sheet } from '../sheet.ts';
import { checkedWorkbook } from './checked-workbook.ts';

/** A file that is read only if its size is within the limit. */
export interface SourceFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

const ZIP = [0x50, 0x4b, 3, 4];
/** The container of an old workbook, and of a new one with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const LONGEST_TEXT = 200;
/** A spreadsheet shows no more, and a formula's value has noise beyond them. */
const DIGITS = 14;

/** The separator is the one that sets most words and numbers apart. */
const WORDS_AND_NUMBERS = { has: (cell: string): boolean => /^([\p{L}\d _]+|-?\d[\d.,]*)$/u.test(cell) };

function cellOf(value: unknown, row: number, column: number): Cell {
  if (typeof value === 'number')
    return { text: String(Number(value.toPrecision(DIGITS))), row, column, isNumber: true };
  const text = value instanceof Date ? `the date ${value.toJSON()?.slice(0, 10)}` : String(value ?? '');
  return { text: text && oneLine(text.slice(0, LONGEST_TEXT).normalize('NFKC')), row, column };
}

function gridOf(rows: readonly (readonly unknown[] | undefined)[], width: number): Grid {
  return Array.from(rows, (values, row) =>
    Array.from({ length: width }, (_, column) => cellOf(values?.[column], row, column)),
  );
}

async function readWorkbook(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(checkedWorkbook(file, bytes));
    return sheets.map(({ sheet, data }) => ({
      file,
      name: oneLine(sheet),
      cells: gridOf(data, data[0]?.length ?? 0),
    }));
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw new GameError(
      `${file}: is damaged or incomplete, and cannot be read as a workbook. Open it in a spreadsheet, and save it again as .xlsx.`,
    );
  }
}

function decode(file: string, bytes: Uint8Array, encoding: string): string {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {}
  throw new GameError(
    `${file}: is neither an .xlsx workbook nor Unicode text. Save it again as .xlsx or as "CSV UTF-8".`,
  );
}

function readText(file: string, text: string): Sheet {
  const rows: string[][] = [];
  let width = 0;
  eachRow(file, text.replace(/\r\n?/g, '\n'), WORDS_AND_NUMBERS, ({ number, cells }) => {
    width = Math.max(width, cells.findLastIndex(Boolean) + 1);
    if (number * width > IMPORT_LIMITS.cells) throw overLimit(file, 'spans', IMPORT_LIMITS.cells, 'cells');
    if (width > IMPORT_LIMITS.columns) throw overLimit(file, 'has', IMPORT_LIMITS.columns, 'columns');
    rows[number - 1] = cells;
  });
  return { file, cells: gridOf(rows, width) };
}

async function readFile(source: SourceFile): Promise<Sheet[]> {
  const file = oneLine(source.name);
  if (source.size > IMPORT_LIMITS.fileBytes) throw overLimit(file, 'has', IMPORT_LIMITS.fileBytes, 'bytes');
  const bytes = await source.bytes();
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(ZIP)) return readWorkbook(file, bytes);
  if (startsWith(COMPOUND_FILE)) {
    throw new GameError(
      `${file}: is an old .xls workbook, or is protected by a password. Save it as .xlsx with no password.`,
    );
  }
  const encoding = startsWith([0xff, 0xfe]) ? 'utf-16le' : startsWith([0xfe, 0xff]) ? 'utf-16be' : 'utf-8';
  return [readText(file, decode(file, bytes, encoding))];
}

/** Every sheet that holds something. A text file is one sheet. */
export async function readSheets(sources: readonly SourceFile[]): Promise<Sheet[]> {
  if (sources.length > IMPORT_LIMITS.files)
    throw new GameError(`That is ${sources.length} files, over the limit of ${IMPORT_LIMITS.files}.`);
  const sheets: Sheet[] = [];
  for (const source of sources) {
    const own = (await readFile(source)).filter(({ cells }) => cells.length > 0);
    if (own.length === 0) throw new GameError(`${oneLine(source.name)}: is empty.`);
    sheets.push(...own);
    if (
      sheets.reduce((sum, { cells }) => sum + cells.length * (cells[0]?.length ?? 0), 0) > IMPORT_LIMITS.cells
    )
      throw overLimit(oneLine(source.name), 'brings the files to', IMPORT_LIMITS.cells, 'cells');
  }
  return sheets;
}
