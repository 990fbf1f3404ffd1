import { renderToString } from 'preact-render-to-string';
import { tablesCsv } from '../analysis/report/csv.ts';
import type { IssuedSheet } from '../analysis/report/issued-sheet.ts';
import { BankrollPlot, ConvergencePlot, DistributionPlot } from './plots.tsx';
import { SHEET_STYLE } from './sheet-style.ts';
import { TableView } from './table-view.tsx';

const PAGE_STYLE = `
html { --muted: #555; --rule: #ddd; --mark: #2457a8; color: #111; background: #fff; font: 13px / 1.4 sans-serif }
main { max-width: 860px; margin: 24px auto; padding: 0 16px }
.sheet { margin-top: 22px }
.sheet[data-table^=strips] { break-inside: auto; font-size: 10px }
.sheet[data-table=rules] { break-inside: auto }
.sheet[data-table=rules] td:first-child { width: 22%; font-weight: 700 }
@page { margin: 14mm }
`;

function parHtml({ title, tables, plots }: IssuedSheet): string {
  const summary = tables.filter(({ section }) => section === 'Summary').length;
  const views = tables.map((table) => <TableView key={table.id} table={table} />);
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`${title}: PAR sheet`}</title>
        <style>{PAGE_STYLE + SHEET_STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{`${title}: PAR sheet`}</h1>
          <p>Measured by Reelwright. This is no certificate.</p>
          {views.slice(0, summary)}
          <DistributionPlot bars={plots.bars} />
          <ConvergencePlot trace={plots.trace} />
          <BankrollPlot points={plots.bankroll} />
          {views.slice(summary)}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

/** By file ending. */
export const PAR_FILES = {
  html: parHtml,
  csv: ({ tables }: IssuedSheet): string => tablesCsv(tables),
  json: (sheet: IssuedSheet): string => `${JSON.stringify(sheet)}\n`,
  xlsx: async (sheet: IssuedSheet): Promise<Uint8Array<ArrayBuffer>> =>
    (await import('./par-workbook.ts')).parWorkbook(sheet),
};

export const PAR_ENDINGS = ['html', 'xlsx', 'csv', 'json'] as const;
