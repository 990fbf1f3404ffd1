import Papa from 'papaparse';
import type { Entry, Table } from './table.ts';

/** A column of estimates gets a second one for their margins, so that every figure is a plain number. */
function rowsOf({ title, note, columns, rows }: Table): (string | number)[][] {
  const isEstimate = (entry: Entry | undefined): boolean => typeof entry === 'object' && entry.margin > 0;
  const doubled = columns.map((_, column) => rows.some((row) => isEstimate(row[column])));
  const cells = (entry: Entry, column: number): (string | number)[] => {
    const pair = typeof entry === 'string' ? [entry, ''] : [entry.value, entry.margin];
    return pair.slice(0, doubled[column] ? 2 : 1);
  };
  return [
    note ? [title, note] : [title],
    columns.flatMap((name, column) => (doubled[column] ? [name, `${name} ± (95%)`] : [name])),
    ...rows.map((row) => row.flatMap(cells)),
    [],
  ];
}

/** The tables one under another. Rates and odds are fractions. The byte order mark makes Excel read UTF-8. */
export function tablesCsv(tables: readonly Table[]): string {
  return `\ufeff${Papa.unparse(tables.flatMap(rowsOf), { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}`;
}
