import { entryText, type Table } from '../analysis/report/table.ts';

export function printTable({ title, note, columns, rows }: Table): void {
  const lines = [columns, ...rows.map((row) => row.map(entryText))];
  const widths = columns.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const padded = lines.map(
    (line) => `  ${line.map((text, column) => text.padEnd(widths[column] ?? 0)).join('  ')}`,
  );
  console.log([note ? `${title}. ${note}` : title, ...padded.map((line) => line.trimEnd()), ''].join('\n'));
}
