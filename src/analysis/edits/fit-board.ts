import { plainText, type TextFiles } from '../../engine/config/game-files.ts';
import { type MathFile, mathSchema } from '../../engine/config/math-schema.ts';
import { readStrips } from '../../engine/config/read-strips.ts';
import { readYaml } from '../../engine/config/read-yaml.ts';
import { GameError } from '../../engine/game-error.ts';
import { withStrips } from './math-files.ts';
import { withNode, withoutNode, withTyped } from './yaml-edits.ts';

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** What `math.yaml` says, even where its parts do not agree with each other or with the strips. */
export function declaredMath(files: TextFiles): MathFile | undefined {
  return unlessRefused(() => readYaml('math.yaml', plainText(files, 'math.yaml'), mathSchema));
}

function withLinesFitted(text: string, { lines = [], board }: MathFile): string {
  let yaml = text;
  for (const [index, rows] of lines.entries()) {
    for (let reel = rows.length - 1; reel >= board.reels; reel--)
      yaml = withoutNode(yaml, ['lines', index, reel]);
    for (let reel = 0; reel < board.reels; reel++) {
      const row = Math.min(rows[reel] ?? rows.at(-1) ?? 0, board.rows - 1);
      const write = reel < rows.length ? withTyped : withNode;
      if (row !== rows[reel]) yaml = write(yaml, ['lines', index, reel], String(row));
    }
  }
  return yaml;
}

/** Whether lines or strips are left over from the board of `before`. */
export function misfitsBoard(files: TextFiles, before: MathFile): boolean {
  const math = declaredMath(files);
  if (!math) return false;
  const { reels, rows } = math.board;
  const badLine = math.lines?.some((line) => line.length !== reels || line.some((row) => row >= rows));
  return (
    badLine || (reels !== before.board.reels && Object.keys(stripsFitted(files, math, before)).length > 0)
  );
}

function stripsFitted(files: TextFiles, math: MathFile, before: MathFile): TextFiles {
  const old = { ...math, board: before.board };
  const fitted: TextFiles = {};
  for (const file of ['reels/base.csv', 'reels/free.csv'] as const) {
    const strips = unlessRefused(() => readStrips(file, plainText(files, file), old));
    if (!strips || strips.length === math.board.reels) continue;
    const reels = Array.from({ length: math.board.reels }, (_, reel) => strips[reel] ?? strips.at(-1) ?? []);
    fitted[file] = withStrips(files, file, old, reels);
  }
  return fitted;
}

/**
 * The files with their lines and strips made to fit a board that was changed from that of `before`. A new reel copies
 * the last one, reels are cut from the right, and a line that leaves the board runs along its bottom row.
 */
export function fittedToBoard(files: TextFiles, before: MathFile): TextFiles {
  const math = declaredMath(files);
  if (!math) return files;
  return {
    ...files,
    ...stripsFitted(files, math, before),
    'math.yaml': withLinesFitted(files['math.yaml'] ?? '', math),
  };
}
