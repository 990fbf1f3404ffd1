import { gameFilesAmong, plainText, type TextFiles } from '../../engine/config/game-files.ts';
import { type MathFile, mathSchema } from '../../engine/config/math-schema.ts';
import { type MathEdit, mechanicsOf } from '../../engine/config/mechanic.ts';
import { readStrips } from '../../engine/config/read-strips.ts';
import { parseYaml, readYaml } from '../../engine/config/read-yaml.ts';
import { GameError } from '../../engine/game-error.ts';
import { heightsOf } from '../../engine/heights.ts';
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
  return unlessRefused(() => readYaml('math.yaml', plainText(files, 'math.yaml'), mathSchema()));
}

function editsToFit(math: MathFile): MathEdit[] {
  return [...heightsFitted(math), ...mechanicsOf(math).flatMap((each) => each.fitToBoard?.(math) ?? [])];
}

/** A new reel is as tall as the tallest. */
function heightsFitted({ board }: MathFile): MathEdit[] {
  const fits = !board.heights || board.heights.length === board.reels;
  return fits ? [] : [{ path: ['board', 'rows'], value: `[${heightsOf(board).join(', ')}]` }];
}

export function withEdit(yaml: string, { path, value }: MathEdit): string {
  if (value === undefined) return withoutNode(yaml, path);
  if (typeof value !== 'number') return withNode(yaml, path, value);
  return (parseYaml(yaml).hasIn(path) ? withTyped : withNode)(yaml, path, String(value));
}

/** Whether settings or strips are left over from the board of `before`. */
export function misfitsBoard(files: TextFiles, before: MathFile): boolean {
  const math = declaredMath(files);
  if (!math) return false;
  const hasOtherReels = math.board.reels !== before.board.reels;
  return (
    editsToFit(math).length > 0 ||
    (hasOtherReels && Object.keys(stripsFitted(files, math, before)).length > 0)
  );
}

function stripsFitted(files: TextFiles, math: MathFile, before: MathFile): TextFiles {
  const old = { ...math, board: before.board };
  const fitted: TextFiles = {};
  for (const file of gameFilesAmong(files).filter((each) => each.startsWith('reels/'))) {
    const strips = unlessRefused(() => readStrips(file, plainText(files, file), old));
    if (!strips || strips.length === math.board.reels) continue;
    const reels = Array.from({ length: math.board.reels }, (_, reel) => strips[reel] ?? strips.at(-1) ?? []);
    fitted[file] = withStrips(files, file, old, reels);
  }
  return fitted;
}

/**
 * The files with their settings and strips made to fit a board that was changed from that of `before`. A new reel copies
 * the last one, and reels are cut from the right.
 */
export function fittedToBoard(files: TextFiles, before: MathFile): TextFiles {
  const math = declaredMath(files);
  if (!math) return files;
  return {
    ...files,
    ...stripsFitted(files, math, before),
    'math.yaml': editsToFit(math).reduce(withEdit, files['math.yaml'] ?? ''),
  };
}
