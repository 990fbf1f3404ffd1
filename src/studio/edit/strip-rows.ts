import Papa from 'papaparse';
import { stripRows } from '../../analysis/report/design-tables.ts';
import { type GameFile, plainText, type TextFiles } from '../../engine/config/game-files.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import { rawRows, readStrips } from '../../engine/config/read-strips.ts';
import type { GameMath } from '../../engine/game.ts';

export interface Place {
  row: number;
  reel: number;
}

/** The stops of a file that reads. Of one that does not, every row as it stands, so that the fault can be seen. */
export function gridRows(files: TextFiles, file: GameFile, math: GameMath | undefined): string[][] {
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
  { row, reel }: Place,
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

/** A spreadsheet copies cells with tabs between them. */
export function pastedBlock(text: string): string[][] {
  return Papa.parse<string[]>(text.replace(/[\r\n]+$/, ''), { delimiter: '\t' }).data;
}

/** One reel with a stop taken out, or doubled. The other reels stay where they are. */
export function spliced(rows: readonly string[][], { row, reel }: Place, copies: 0 | 2): string[][] {
  const column = [...rows.map((cells) => cells[reel] ?? ''), ''];
  const changed = column.flatMap((id, at) => (at === row ? Array.from({ length: copies }, () => id) : [id]));
  return overlaid(
    rows,
    { row: 0, reel },
    changed.map((id) => [id]),
  );
}
