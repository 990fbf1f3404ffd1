import { wholeOf } from '../numbers.ts';
import { type Cell, type Place, placeOf, type Sheet } from '../sheet.ts';
import { isSymbolHeading } from '../words.ts';

/** Says which code stands for which symbol, where the paytable has only one of the two. */
export interface CodeTable extends Place {
  entries: { code: number; name: string }[];
  cells: Cell[];
}

function codeTableAt(sheet: Sheet, { row: top, column }: Cell): CodeTable | undefined {
  const pairAt = (row: number): Cell[] => sheet.cells[row]?.slice(column, column + 2) ?? [];
  const cells = pairAt(top);
  if (cells.filter(({ text }) => isSymbolHeading(text)).length < 2) return undefined;
  const pairs: string[][] = [];
  for (let row = top + 1; ; row++) {
    const texts = pairAt(row).map(({ text }) => text);
    if (!texts.every(Boolean) || !texts.some((text) => wholeOf(text) !== undefined)) break;
    pairs.push(texts);
    cells.push(...pairAt(row));
  }
  const side = [0, 1].find((at) => pairs.every((pair) => wholeOf(pair[at] ?? '') !== undefined));
  if (side === undefined || pairs.length < 2) return undefined;
  const entries = pairs.map((pair) => ({ code: wholeOf(pair[side] ?? '') ?? 0, name: pair[1 - side] ?? '' }));
  return { ...placeOf(sheet, cells), entries, cells };
}

/** Finds each pair of columns that is headed like `Code, Symbol`. */
export function findCodeTables(sheet: Sheet): CodeTable[] {
  return sheet.cells.flatMap((row) =>
    row.flatMap((cell) => (isSymbolHeading(cell.text) && codeTableAt(sheet, cell)) || []),
  );
}
