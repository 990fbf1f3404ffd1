import { stripRows } from '../../analysis/report/design-tables.ts';
import { type GameFile, plainText, type TextFiles } from '../../engine/config/game-files.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import type { MathFile } from '../../engine/config/math-schema.ts';
import { rawRows, readStrips } from '../../engine/config/read-strips.ts';

export interface GridPosition {
  row: number;
  reel: number;
}

/** The stops of a file that reads. Of one that does not, every row as it stands, so that the fault can be seen. */
export function gridRows(files: TextFiles, file: GameFile, math: MathFile | undefined): string[][] {
  const { length } = files[file] ?? '';
  if (length === 0 || length > LIMITS.fileBytes) return [];
  const text = plainText(files, file);
  try {
    if (math) return stripRows(readStrips(file, text, math));
  } catch {}
  return rawRows(text, Object.keys(math?.symbols ?? {}));
}

/** The rows with a block of cells laid over them. They grow to hold it. */
export function overlaid(
  rows: readonly string[][],
  { row, reel }: GridPosition,
  block: readonly string[][],
): string[][] {
  const width = [...rows, ...block.map((cells) => [...Array(reel), ...cells])].reduce(
    (most, { length }) => Math.max(most, length),
    0,
  );
  return Array.from({ length: Math.max(rows.length, row + block.length) }, (_, at) =>
    Array.from(
      { length: width },
      (_, column) => block[at - row]?.[column - reel] ?? rows[at]?.[column] ?? '',
    ),
  );
}

export interface Pasted {
  block: string[][];
  /** The rows above the first symbol. They are no stops, and are left out of the block. */
  headings: string[];
}

/** The stops among pasted cells, less headings, empty rows and a column of stop numbers. */
export function pastedBlock(text: string, symbols: readonly string[]): Pasted {
  const ids = new Set(symbols.map((id) => id.toUpperCase()));
  const isSymbol = (cell: string): boolean => ids.has(cell.toUpperCase());
  const rows = rawRows(plainText({ 'reels/base.csv': text }, 'reels/base.csv'), symbols)
    .map((cells) => cells.map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean));
  const first = rows.findIndex((cells) => cells.some(isSymbol));
  if (first < 0)
    throw new Error(`Nothing was pasted: it holds none of this game's symbols, ${symbols.join(', ')}.`);
  const headings = rows.slice(0, first).map((cells) => cells.join(' ').trim());
  const reels = [...(headings.at(-1) ?? '').matchAll(/\br(?:eel)?[ _]?(\d+)/gi)].map(([, number]) =>
    Number(number),
  );
  if (reels.some((reel, index) => reel < (reels[index - 1] ?? 0)))
    throw new Error(`Nothing was pasted: its reels are out of order (${reels.join(', ')}).`);
  const block = rows.slice(first);
  const numbered = block.every(([cell = '']) => /^\d+$/.test(cell) && !isSymbol(cell));
  return { block: numbered ? block.map((cells) => cells.slice(1)) : block, headings };
}

/** One reel with a stop taken out, or doubled. The other reels stay where they are. */
export function spliced(rows: readonly string[][], { row, reel }: GridPosition, copies: 0 | 2): string[][] {
  const column = [...rows.map((cells) => cells[reel] ?? ''), ''];
  const changed = column.flatMap((id, at) => (at === row ? Array.from({ length: copies }, () => id) : [id]));
  return overlaid(
    rows,
    { row: 0, reel },
    changed.map((id) => [id]),
  );
}
