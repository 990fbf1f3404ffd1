import writeXlsxFile, { type CellObject, type Sheet } from 'write-excel-file/universal';
import type { IssuedSheet } from '../analysis/report/issued-sheet.ts';
import type { Table } from '../analysis/report/table.ts';
import { columnOf, textCell } from './workbook-cells.ts';

type Row = (CellObject | null)[];

/** In characters. */
const WIDTH = { least: 16, first: 46, prose: 110 };
const LINE_HEIGHT = 14;
const MOST_NAME_LENGTH = 31;
/** Tables in which nothing is a figure, however it looks. */
const ALL_WORDS = ['identity', 'rules'];

/** A number too wide for its cell would show as ###. Long text runs on to the right, except in the last column. */
function widthsOf(rows: readonly Row[]): number[] {
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const widthOf = (value: CellObject['value'], column: number): number => {
    if (typeof value === 'number') return `1 in ${Math.round(value).toLocaleString('en')}`.length;
    if (column === 0) return Math.min(String(value).length, WIDTH.first);
    return column === length - 1 ? Math.min(String(value).length, WIDTH.prose) : 0;
  };
  return Array.from({ length }, (_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column]?.value, column)), WIDTH.least),
  );
}

/** Not every reader fits a row to its text. */
function wrapped(cell: CellObject, width: number): CellObject {
  const lines = typeof cell.value === 'string' ? Math.ceil(cell.value.length / width) : 1;
  return lines > 1 ? { ...cell, wrap: true, height: LINE_HEIGHT * lines } : cell;
}

/** A note, merged over as many columns as prose needs. */
function noteRow(note: string, widths: readonly number[]): Row {
  const widthUpTo = (count: number): number => widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const columnSpan = widths.findIndex((_, at) => widthUpTo(at + 1) >= WIDTH.prose) + 1 || widths.length;
  return [
    wrapped(
      { ...textCell(note), textColor: '#555555', alignVertical: 'top', columnSpan },
      widthUpTo(columnSpan),
    ),
    ...Array(columnSpan - 1).fill(null),
  ];
}

/** The headings and the rows. */
function rowsOf({ id, columns, rows }: Table, names: ReadonlySet<string>): Row[] {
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
  return [headings, ...rows.map((_, at) => made.flatMap(({ cells }) => cells[at] ?? []))];
}

function worksheetOf(
  tables: readonly Table[],
  names: ReadonlySet<string>,
): { data: Row[]; widths: number[] } {
  const bodies = tables.map((table) => rowsOf(table, names));
  const widths = widthsOf(bodies.flat());
  const placed = (cell: CellObject | null, column: number): CellObject | null =>
    cell && {
      ...(column === 0 || column === widths.length - 1 || cell.wrap
        ? wrapped(cell, widths[column] ?? 1)
        : cell),
      alignVertical: 'top',
      ...(column > 0 && cell.align !== 'right' && { align: 'left', indent: 1 }),
    };
  const data = tables.flatMap(({ title, note }, at): Row[] => [
    [{ ...textCell(title), fontWeight: 'bold', fontSize: 12 }],
    ...(note ? [noteRow(note, widths)] : []),
    ...(bodies[at] ?? []).map((row) => row.map(placed)),
    [],
  ]);
  return { data, widths };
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
    const { data, widths } = worksheetOf(own, names);
    const columns = widths.map((width) => ({ width }));
    return { sheet: name, data: [...(at === 0 ? heading : []), ...data], columns, orientation: 'landscape' };
  });
  const file = await writeXlsxFile(worksheets, { fontFamily: 'Calibri', fontSize: 10 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
