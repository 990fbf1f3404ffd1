import Papa from 'papaparse';
import { type GameFile, plainText, stripFile, type TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import type { MathFile } from '../../engine/config/math-schema.ts';
import { rawRows, readStrips } from '../../engine/config/read-strips.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { reelSetEntries } from '../../engine/strips.ts';
import { stripRows } from '../report/design-tables.ts';
import { type Path, withTyped } from './yaml-edits.ts';

export function rowsCsv(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}

export function stripsCsv(strips: Strips): string {
  return rowsCsv(stripRows(strips));
}

/** The notes above the stops of a strip file that reads. A header is not among them, since it names the file's own columns. */
export function titleRows(files: TextFiles, file: GameFile, math: MathFile): string[][] {
  try {
    const text = plainText(files, file);
    readStrips(file, text, math);
    const ids = Object.keys(math.symbols).map((id) => id.toUpperCase());
    const rows = rawRows(text, ids).map((cells) => cells.filter((cell) => cell.trim()));
    const first = rows.findIndex((cells) => cells.some((cell) => ids.includes(cell.trim().toUpperCase())));
    return rows.slice(0, Math.max(0, first)).filter(({ length }) => length > 0 && length < math.board.reels);
  } catch (error) {
    if (error instanceof GameError) return [];
    throw error;
  }
}

/** The text of `file` with other strips under its titles. `math` is what the file is read with at present. */
export function withStrips(files: TextFiles, file: GameFile, math: MathFile, strips: Strips): string {
  return rowsCsv([...titleRows(files, file, math), ...stripRows(strips)]);
}

function* numbersOf(value: unknown, path: Path): Generator<[Path, number]> {
  if (typeof value === 'number') yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* numbersOf(inner, [...path, key]);
}

/** The files with the strips and numbers of `math`. Numbers change in place, so comments and layout stay. */
export function withMath(files: TextFiles, math: GameMath): TextFiles {
  const before = loadGame('', files).math;
  const old = new Map([...numbersOf(before, [])].map(([path, value]) => [path.join('/'), value]));
  let yaml = files['math.yaml'] ?? '';
  for (const [path, value] of numbersOf(math, [])) {
    if (old.get(path.join('/')) !== value) yaml = withTyped(yaml, path, String(value));
  }
  const strips = reelSetEntries(math.reels).map(([set, each]) => [
    stripFile(set),
    withStrips(files, stripFile(set), before, each),
  ]);
  return { ...files, 'math.yaml': yaml, ...Object.fromEntries(strips) };
}
