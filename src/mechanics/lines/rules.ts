import * as z from 'zod/mini';
import { defineRules, type FieldsOf, type GameMath, leastPayingCounts, wire } from '../../mechanic/rules.ts';
import { lineReader } from './line-wins.ts';

/** `line` is an index into the config's lines. */
const winFields = { line: z.optional(wire.whole) };

/** Only a game whose lines are not read from the left has this part. */
const publicSchema = z.object({ direction: z.enum(['both', 'adjacent']) });

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    lines?: z.infer<typeof publicSchema> | undefined;
  }
  interface Win extends FieldsOf<typeof winFields> {}
  interface Counters {
    lineWins: number;
  }
}

export const MOST_LINES = 200;

/** Every row of a reel shows each symbol equally often, so all lines have one mean, and can all lie on one row. */
function oneRowGame(math: GameMath): GameMath {
  return { ...math, board: { ...math.board, rows: 1 }, lines: math.lines?.map((line) => line.map(() => 0)) };
}

export default defineRules({
  name: 'lines',
  order: 10,
  isUsed: ({ pay, lines, direction }) => pay === 'lines' || lines !== undefined || direction !== undefined,
  start: (round, math) => ({ findWins: lineReader(round, math) }),
  credits: ({ lines }) => lines?.length ?? 1,
  wins: { types: ['line'], fields: winFields },
  counters: ['lineWins'],
  scenarios: () => ({ 'multi-line': (round) => round.lineWins > 1 && !round.feature }),
  publicPart: {
    schema: publicSchema,
    of: ({ direction = 'left' }) => (direction === 'left' ? undefined : { direction }),
  },
  amendConfig: (config, { lines = [] }) => ({ ...config, lines }),
  shortcuts: { leastCounts: leastPayingCounts, noDraws: true, spinWin: 'adds', oneRowGame },
});
