import writeXlsxFile, { type CellObject, type Sheet } from 'write-excel-file/universal';
import type { IssuedSheet } from '../analysis/report/issued-sheet.ts';
import type { Table } from '../analysis/report/table.ts';
import { columnOf, textCell } from './workbook-cells.ts';

type Row = (CellObject | null)[];

/** In characters. */
const WIDTH = { first: 30, other: 16 };
const LINE_HEIGHT = 14;
/** A long text is spread over the columns up to this one. */
const PROSE_COLUMNS = 7;
const MOST_NAME_LENGTH = 31;
/** Tables in which nothing is a figure, however it looks. */
const ALL_WORDS = ['identity', 'rules'];

/** The row with its last cell merged with those to its right, and as tall as its texts need. A merged cell does not grow by itself. */
function spread(row: Row): Row {
  const at = row.length - 1;
  const last = row[at];
  if (typeof last?.value !== 'string') return row;
  const widthOf = (column: number): number => (column === 0 ? WIDTH.first : WIDTH.other);
  if (last.value.length <= widthOf(at) || last.columnSpan) return row;
  const columnSpan = Math.max(PROSE_COLUMNS - at, 3);
  const width = widthOf(at) + (columnSpan - 1) * WIDTH.other;
  const lines = Math.max(last.value.length / width, at > 0 ? String(row[0]?.value).length / WIDTH.first : 0);
  const height = LINE_HEIGHT * Math.ceil(lines) + 2;
  return [
    ...row.slice(0, at),
    { ...last, columnSpan, wrap: true, height },
    ...Array(columnSpan - 1).fill(null),
  ];
}

function rowsOf({ id, title, note, columns, rows }: Table, names: ReadonlySet<string>): Row[] {
  const isName = (text: string): boolean => ALL_WORDS.includes(id) || names.has(text);
  const made = columns.map((heading, at) =>
    columnOf(
      heading,
      rows.map((row) => row[at] ?? ''),
      isName,
    ),
  );
  const headings = made.flatMap(({ headings, isNumeric }) =>
    headings.map(
      (heading): CellObject => ({
        ...textCell(heading),
        fontWeight: 'bold',
        backgroundColor: '#E4EAF4',
        align: isNumeric ? 'right' : 'left',
        wrap: true,
      }),
    ),
  );
  const styled = (cell: CellObject | null, column: number): CellObject | null =>
    cell && { ...cell, alignVertical: 'top', ...(column === 0 && { wrap: true }) };
  return [
    [{ ...textCell(title), fontWeight: 'bold', fontSize: 12 }],
    ...(note ? [spread([{ ...textCell(note), textColor: '#555555', alignVertical: 'top' }])] : []),
    headings,
    ...rows.map((_, at) => spread(made.flatMap(({ cells }) => cells[at] ?? []).map(styled))),
    [],
  ];
}

/** Excel limits a worksheet's name, and takes two that differ only in case for the same. */
function worksheetNames(sections: readonly string[]): string[] {
  const short = sections.map((section) => section.replace(/[[\]:*?/\\']/g, ' ').slice(0, MOST_NAME_LENGTH));
  return short.map((name, at) =>
    short.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === at
      ? name
      : `${name.slice(0, MOST_NAME_LENGTH - 5)} (${at + 1})`,
  );
}

/** One worksheet for each section of the sheet. It holds values only, and no formula. */
export async function parWorkbook({ title, tables }: IssuedSheet): Promise<Uint8Array<ArrayBuffer>> {
  const naming = tables.filter(({ id }) => id === 'modes' || id.startsWith('counts-'));
  const names = new Set(naming.flatMap(({ rows }) => rows.map(([name]) => String(name))));
  const sections = [...new Set(tables.map(({ section = '' }) => section))];
  const heading: Row[] = [
    [{ ...textCell(`${title}: PAR sheet`), fontWeight: 'bold', fontSize: 16, height: 24 }],
    [],
  ];
  const worksheets = worksheetNames(sections).map((name, at): Sheet<Blob> => {
    const own = tables.filter(({ section = '' }) => section === sections[at]);
    const data = [...(at === 0 ? heading : []), ...own.flatMap((table) => rowsOf(table, names))];
    const length = data.reduce((most, row) => Math.max(most, row.length), 0);
    const columns = Array.from({ length }, (_, column) => ({
      width: column === 0 ? WIDTH.first : WIDTH.other,
    }));
    return { sheet: name, data, columns, orientation: 'landscape' };
  });
  const file = await writeXlsxFile(worksheets, { fontFamily: 'Calibri', fontSize: 10 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
