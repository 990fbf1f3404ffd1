import { countsUp } from '../../engine/config/strip-headings.ts';
import { isDash, wholeOf } from '../numbers.ts';
import { type Cell, columnOf, filled, type Grid, shareOf } from '../sheet.ts';
import { isIndexHeading, isProse, isTotal, reelOf } from '../words.ts';

export type IsSymbol = (text: string) => boolean;

type RowKind = 'header' | 'words' | 'data';

/** How far down the headings of two neighbouring columns are looked for. */
const HEADER_ROWS = 30;
/** How often tables side by side can lie within tables one above the other. */
const DEEPEST = 6;

/** Such as `0,1,2,1,0`. */
export const LINE_IN_A_CELL = /^[[({]?\d(?:[,; -]+\d){2,9}[\])}]?$/;

const isWhole = ({ text }: Cell): boolean => wholeOf(text) !== undefined;

/** An empty column may only space the reels of one table. */
function isSpacer(grid: Grid, before: number, [first = 0, ...rest]: readonly number[]): boolean {
  const goesOn = grid.slice(0, HEADER_ROWS).some((row) => {
    const reel = reelOf(row[before]?.text ?? '');
    const next = reelOf(row[first]?.text ?? '') ?? reelOf(row[rest[0] ?? first]?.text ?? '');
    return reel && next?.set === reel.set && next.number === reel.number + 1;
  });
  if (goesOn || rest.length > 0) return goesOn;
  const rows = grid.filter((row) => row[first]?.text);
  return rows.length > 2 && Boolean(rows[0]?.[before]?.text);
}

function sideBySide(grid: Grid): Grid[] {
  const runs: number[][] = [];
  for (const column of (grid[0] ?? []).keys()) {
    if (!grid.some((row) => row[column]?.text)) continue;
    if (runs.at(-1)?.at(-1) === column - 1) runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  const bands: number[][] = [];
  for (const run of runs) {
    const band = bands.at(-1);
    if (band && isSpacer(grid, band.at(-1) ?? 0, run)) band.push(...run);
    else bands.push(run);
  }
  return bands.map((band) => grid.map((row) => row.slice(band[0], (band.at(-1) ?? 0) + 1)));
}

function kindOf(cells: readonly Cell[], before: readonly Cell[], isSymbol: IsSymbol): RowKind {
  const [first = '', ...rest] = cells.map(({ text }) => text);
  if (cells.some((cell) => !isWhole(cell) && isSymbol(cell.text))) return 'data';
  if (cells.some(({ text }) => LINE_IN_A_CELL.test(text))) return 'data';
  if (rest.length > 1 && isIndexHeading(first) && countsUp(rest.map(Number))) return 'header';
  const numbers = cells.filter((cell) => isWhole(cell) || isDash(cell.text)).length;
  if (numbers < 2 && cells.filter(({ text }) => reelOf(text)).length > 1) return 'header';
  if (isTotal(first)) return 'words';
  const isNext = wholeOf(first) === (wholeOf(before[0]?.text ?? '') ?? Number.NaN) + 1;
  return isNext || 2 * numbers > cells.length ? 'data' : 'words';
}

/** Whether data after an empty row is another table: its numbering starts again, or symbols give way to numbers. */
function isAnother(cells: readonly Cell[], above: readonly Cell[][], isSymbol: IsSymbol): boolean {
  const [a = Number.NaN, b = Number.NaN, c = Number.NaN, next = Number.NaN] = [...above.slice(-3), cells].map(
    (row) => wholeOf(row[0]?.text ?? ''),
  );
  const isNamed = (row: readonly Cell[]): boolean =>
    row.some((cell) => !isWhole(cell) && isSymbol(cell.text));
  const isNumeric = (row: readonly Cell[]): boolean =>
    row.length > 2 && shareOf(row, (cell) => isWhole(cell) && !isSymbol(cell.text)) > 0.5;
  const last = above.at(-1) ?? [];
  return (
    (next <= 1 && c === b + 1 && b === a + 1 && c >= above.length - 2) ||
    (isNamed(last) && isNumeric(cells)) ||
    (isNumeric(last) && isNamed(cells))
  );
}

/** An empty row ends a table only if something else begins after it. A stray word inside one stays, to be reported. */
function stacked(grid: Grid, isSymbol: IsSymbol): Grid[] {
  const rows = grid.map((row, at) => ({ at, cells: filled(row) })).filter(({ cells }) => cells.length > 0);
  const kinds = rows.map(({ cells }, index) => kindOf(cells, rows[index - 1]?.cells ?? [], isSymbol));
  const followsGap = (index: number): boolean =>
    (rows[index]?.at ?? 0) > (rows[index - 1]?.at ?? Infinity) + 1;
  const starts: number[] = [];
  let data: Cell[][] = [];
  for (const [index, { at, cells }] of rows.entries()) {
    const [{ text } = { text: '' }] = cells;
    const isOverHeader = kinds[index + 1] === 'header';
    // A title such as "Bonus" may be a symbol too, like the last stop of the longest reel.
    const isOverTable =
      isOverHeader || ((index === 0 || followsGap(index)) && (rows[index + 1]?.cells.length ?? 0) > 2);
    const isLikeStop = (): boolean =>
      (!followsGap(index) || followsGap(index - 1)) &&
      data.some((row) => row.some((cell) => cell.text === text));
    const isTitle = cells.length === 1 && isOverTable && !isLikeStop();
    const kind = isTitle ? 'words' : kinds[index];
    const isStart = {
      header: () => true,
      words: () => data.length === 0 || followsGap(index) || isOverHeader || isTotal(text) || isProse(text),
      data: () =>
        data.length > 0
          ? followsGap(index) && isAnother(cells, data, isSymbol)
          : kinds[index - 1] !== 'header' &&
            (rows[index - 1]?.cells.length ?? 0) < Math.min(3, cells.length + 1),
    }[kind ?? 'data']();
    if (isStart) {
      starts.push(at);
      data = [];
    }
    if (kind === 'data') data.push(cells);
  }
  return starts.map((start, index) => grid.slice(start, starts[index + 1]));
}

function packed(grid: Grid): Grid {
  const rows = grid.filter((row) => row.some(({ text }) => text));
  const isUsed = (rows[0] ?? []).map((_, column) => filled(columnOf(rows, column)).length > 0);
  return rows.map((row) => row.filter((_, column) => isUsed[column]));
}

/** Cuts a sheet into its tables and titles. Each comes without its empty rows and columns. */
export function blocksOf(grid: Grid, isSymbol: IsSymbol, depth = 0): Grid[] {
  const bands = sideBySide(grid);
  if (depth === DEEPEST || (depth > 0 && bands.length === 1)) return [packed(grid)];
  return bands
    .flatMap((band) => stacked(band, isSymbol))
    .flatMap((part) => blocksOf(part, isSymbol, depth + 1));
}
