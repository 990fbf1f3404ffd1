import {
  type Fault,
  fields,
  heightsOf,
  type KeysOf,
  type MathEdit,
  type MathFile,
  z,
} from '../../mechanic/index.ts';
import { MOST_LINES } from './rules.ts';

const line = z.array(fields.whole.nonnegative()).meta({ input: 'reels', label: 'line' });

export const gameKeys = {
  lines: z.array(line).min(1).max(MOST_LINES).optional(),
  direction: z.enum(['left', 'both', 'adjacent']).optional(),
};

declare module '../../mechanic/rules.ts' {
  interface MathFile extends KeysOf<typeof gameKeys> {}
}

export function* faults({ pay, lines, board }: MathFile): Generator<Fault> {
  if (!lines) {
    yield pay === 'lines'
      ? { path: ['pay'], cause: 'a game that pays on lines needs a "lines" list' }
      : { path: ['direction'], cause: 'needs "pay: lines"' };
    return;
  }
  if (pay !== 'lines') yield { path: ['lines'], cause: 'lines need "pay: lines"' };
  if (board.weights) {
    const cause =
      'a line needs the same cells on every spin, so heights cannot be drawn. Give a number or a list, or use "pay: ways"';
    yield { path: ['board', 'rows'], cause };
    return;
  }
  const heights = heightsOf(board);
  for (const [index, rows] of lines.entries()) {
    const path = ['lines', index];
    const off = rows.findIndex((row, reel) => row >= (heights[reel] ?? 0));
    if (rows.length !== board.reels) {
      yield { path, cause: `has ${rows.length} rows, but a line needs one for each of ${board.reels} reels` };
    } else if (off >= 0) {
      const where = board.heights ? `On reel ${off + 1}, rows` : 'Rows';
      yield { path, cause: `leaves the board. ${where} run from 0 (top) to ${(heights[off] ?? 0) - 1}` };
    }
  }
}

/** On a new reel a line keeps its last row, and where it leaves the board it runs along the bottom row. */
export function fitToBoard({ lines = [], board }: MathFile): MathEdit[] {
  return lines.flatMap((rows, index) => {
    const cut = [...rows.keys()].slice(board.reels).map((reel) => ({ path: ['lines', index, reel] }));
    const fitted = heightsOf(board).map((height, reel) => ({
      path: ['lines', index, reel],
      value: Math.min(rows[reel] ?? rows.at(-1) ?? 0, height - 1),
    }));
    return [...cut.reverse(), ...fitted.filter(({ value }, reel) => value !== rows[reel])];
  });
}

/** A game that has no lines yet gets one along each row. */
export function straightLines({ lines, board }: MathFile): MathEdit[] {
  const rows = Array.from(
    { length: board.rows },
    (_, row) =>
      `- [${heightsOf(board)
        .map((height) => Math.min(row, height - 1))
        .join(', ')}]`,
  );
  return lines ? [] : [{ path: ['lines'], value: rows.join('\n') }];
}
