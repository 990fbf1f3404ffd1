import type { JSX } from 'preact';
import { type Entry, type Table, wordsOf } from '../analysis/report/table.ts';

export function EntryView({ entry }: { entry: Entry }): JSX.Element {
  if (typeof entry === 'string') return <span>{entry}</span>;
  const [value, interval] = wordsOf(entry);
  return (
    <span data-value={entry.value} data-margin={entry.margin}>
      {value} {interval && <small class={entry.interval === null ? 'too-few' : undefined}>{interval}</small>}
    </span>
  );
}

export function TableView({ table: { id, title, note, columns, rows } }: { table: Table }): JSX.Element {
  const kinds = columns.map((_, column) =>
    rows.some((row) => typeof row[column] === 'object') ? 'figure' : 'words',
  );
  return (
    <section class="sheet" data-table={id}>
      <h2>{title}</h2>
      {note && <p class="note">{note}</p>}
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={column} scope="col" class={kinds[column]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((entry, column) => (
                <td key={column} class={kinds[column]}>
                  <EntryView entry={entry} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
