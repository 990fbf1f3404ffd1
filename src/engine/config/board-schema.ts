import { z } from 'zod';
import { type Board, heightChances } from '../heights.ts';
import { asForm, count, weightsBy, withStarter } from './fields.ts';
import { LIMITS } from './limits.ts';

const height = count.max(LIMITS.rows);
const heightKey = z
  .string()
  .refine(
    (key) => /^[1-9]\d*$/.test(key) && Number(key) <= LIMITS.rows,
    `a height is a whole number from 1 to ${LIMITS.rows}`,
  );

/** `board` as `math.yaml` has it. */
export const writtenBoard = z.strictObject({
  reels: count.max(LIMITS.reels),
  rows: z.union(
    [
      asForm(height, 'One height'),
      asForm(z.array(height).min(1).meta({ input: 'reels' }), 'By reel'),
      asForm(
        withStarter(weightsBy(heightKey), '{ 2: 1, 3: 2, 4: 3, 5: 3, 6: 2, 7: 1 }', 'height'),
        'By weight',
      ),
    ],
    {
      error: ({ input }) =>
        input === undefined || input === null
          ? undefined
          : `expected a number, a list such as [3, 4, 5, 4, 3] or weights such as { 2: 1, 3: 4 }, found ${JSON.stringify(input).slice(0, 40)}`,
    },
  ),
});

type WrittenBoard = z.infer<typeof writtenBoard>;

/** A list or a table that leaves only one height is that rectangle, with the same hash and the same rounds. */
function loaded({ reels, rows }: WrittenBoard): Board {
  if (typeof rows === 'number') return { reels, rows };
  const isList = Array.isArray(rows);
  const possible = isList ? rows : heightChances({ reels, rows: 0, weights: rows }, 0).map(([each]) => each);
  const board = { reels, rows: possible.reduce((tallest, each) => Math.max(tallest, each), 0) };
  if (new Set(possible).size === 1 && (!isList || rows.length === reels)) return board;
  return { ...board, ...(isList ? { heights: rows } : { weights: rows }) };
}

export const boardSchema = writtenBoard.transform(loaded);

/** A loaded board as `math.yaml` would have it. */
export function asWritten({ reels, rows, heights, weights }: Board): WrittenBoard {
  return { reels, rows: heights ?? weights ?? rows };
}
