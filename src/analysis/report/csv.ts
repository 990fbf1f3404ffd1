import Papa from 'papaparse';
import type { Entry, Figure, Table } from './table.ts';

type Cell = string | number;

const figureIn = (entry: Entry | undefined): Figure | undefined =>
  typeof entry === 'object' ? entry : undefined;

/** What ± cannot say. These columns follow all others, in a table that needs them. */
const FURTHER: [heading: string, cell: (figure: Figure) => number | undefined][] = [
  ['from (95%)', ({ interval }) => interval?.[0]],
  ['to (95%)', ({ interval }) => interval?.[1]],
  ['needs rounds', ({ roundsNeeded }) => roundsNeeded],
];

/** A column of estimates gets a second one for their margins, so that every figure is a plain number. */
function rowsOf({ title, note, columns, rows }: Table): Cell[][] {
  const doubled = columns.map((_, column) => rows.some((row) => figureIn(row[column])?.margin));
  const cells = (entry: Entry, column: number): Cell[] => {
    const pair =
      typeof entry === 'string' ? [entry, ''] : [entry.value, entry.interval === null ? '' : entry.margin];
    return pair.slice(0, doubled[column] ? 2 : 1);
  };
  const further = columns
    .flatMap((name, column) =>
      FURTHER.map(([heading, cell]) => ({
        heading: `${name} ${heading}`,
        cells: rows.map((row) => figureIn(row[column])).map((figure) => (figure && cell(figure)) ?? ''),
      })),
    )
    .filter((column) => column.cells.some((cell) => cell !== ''));
  return [
    note ? [title, note] : [title],
    [
      ...columns.flatMap((name, column) => (doubled[column] ? [name, `${name} ± (95%)`] : [name])),
      ...further.map(({ heading }) => heading),
    ],
    ...rows.map((row, at) => [...row.flatMap(cells), ...further.map((column) => column.cells[at] ?? '')]),
    [],
  ];
}

/** The tables one under another. Rates and odds are fractions. The byte order mark makes Excel read UTF-8. */
export function tablesCsv(tables: readonly Table[]): string {
  return `\ufeff${Papa.unparse(tables.flatMap(rowsOf), { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}`;
}
