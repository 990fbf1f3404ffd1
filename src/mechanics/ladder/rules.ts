import * as z from 'zod/mini';
import {
  defineRules,
  type GameMath,
  type Hooks,
  type MathFile,
  type RoundState,
  type Scenario,
  wire,
} from '../../mechanic/rules.ts';

/** The multiplier of a spin's first, second… board. The last holds on. */
const publicSchema = z.object({ steps: z.array(wire.whole).check(z.minLength(1)) });

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    ladder?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** The highest step, from 0, on which a board of the round won. */
    ladderStep: number;
  }
}

export function stepsOf({ features }: MathFile): number[] {
  return (typeof features?.tumble === 'object' && features.tumble.ladder) || [];
}

function start(round: RoundState, math: GameMath): Hooks {
  const steps = stepsOf(math);
  const step = (): number => Math.min(round.boardNumber, steps.length - 1);
  let factor = 1;
  return {
    boardShown() {
      factor = steps[step()] ?? 1;
    },
    winFactor: (_symbol, _count, isSide) => (isSide ? 1 : factor),
    winsFound() {
      round.tally.ladderStep = Math.max(round.tally.ladderStep, step());
      round.ledger?.count('ladderSteps', step());
    },
    // What is paid after the last board is no board's win.
    boardSpent() {
      factor = 1;
    },
  };
}

export default defineRules({
  name: 'ladder',
  order: 21,
  isUsed: (math) => stepsOf(math).length > 0,
  start,
  counters: ['ladderStep'],
  scenarios(math): Record<string, Scenario> {
    const step = Math.min(3, stepsOf(math).length - 1);
    return step > 0 ? { ladder: (round) => round.ladderStep >= step && !round.feature } : {};
  },
  publicPart: { schema: publicSchema, of: (math) => ({ steps: stepsOf(math) }) },
  shortcuts: { leastCounts: () => [], countsOnly: true, noDraws: true, spinWin: 'adds' },
});
