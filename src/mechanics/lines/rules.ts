import * as z from 'zod/mini';
import {
  defineRules,
  type FieldsOf,
  type GameMath,
  leastPayingCounts,
  type Scenario,
  wire,
} from '../../mechanic/rules.ts';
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
    /** Line wins that start on another reel than the leftmost. */
    laterStarts: number;
  }
}

export const MOST_LINES = 200;

function scenarios({ direction }: GameMath): Record<string, Scenario> {
  const startsLater: Scenario = (round) => round.laterStarts > 0 && !round.feature;
  return {
    'multi-line': (round) => round.lineWins > 1 && !round.feature,
    ...(direction === 'both' && { 'from-right': startsLater }),
    ...(direction === 'adjacent' && { 'mid-line': startsLater }),
  };
}

export default defineRules({
  name: 'lines',
  order: 10,
  isUsed: ({ pay, lines, direction }) => pay === 'lines' || lines !== undefined || direction !== undefined,
  start: (round, math) => ({ findWins: lineReader(round, math) }),
  credits: ({ lines }) => lines?.length ?? 1,
  wins: { types: ['line'], fields: winFields },
  counters: ['lineWins', 'laterStarts'],
  scenarios,
  publicPart: {
    schema: publicSchema,
    of: ({ direction = 'left' }) => (direction === 'left' ? undefined : { direction }),
  },
  amendConfig: (config, { lines = [] }) => ({ ...config, lines }),
  shortcuts: { leastCounts: leastPayingCounts, noDraws: true, spinWin: 'adds' },
});
