import Papa from 'papaparse';
import type { TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { stripRows } from '../report/design-tables.ts';
import { type Path, withTyped } from './yaml-edits.ts';

export function rowsCsv(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}

export function stripsCsv(strips: Strips): string {
  return rowsCsv(stripRows(strips));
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
  return {
    ...files,
    'math.yaml': yaml,
    'reels/base.csv': stripsCsv(math.reels.base),
    ...(math.reels.free && { 'reels/free.csv': stripsCsv(math.reels.free) }),
  };
}
