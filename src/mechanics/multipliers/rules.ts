import * as z from 'zod/mini';
import {
  defineRules,
  drawIndex,
  type EventsOf,
  type FieldsOf,
  type GameMath,
  type Hooks,
  NOT_RUNNING,
  positionsOf,
  possibleValues,
  type RoundState,
  runningAmounts,
  usesMechanic,
  wire,
} from '../../mechanic/rules.ts';
import { factorsOn, multiplierSymbol } from './factors.ts';
import { meanWin } from './mean-win.ts';

export const events = () => ({
  charge: { cells: wire.positions, multiplier: wire.whole },
  multiply: { cells: wire.positions, factor: wire.whole, ...wire.running },
});
const cellFields = { factor: z.optional(wire.whole) };
const amounts = z.array(wire.amount);
const publicSchema = z.object({ symbol: z.string(), values: amounts, free_values: z.optional(amounts) });

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface Cell extends FieldsOf<typeof cellFields> {}
  interface PublicFeatures {
    multipliers?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** Spins whose win was multiplied. */
    multiplied: number;
    /** What the last of them had won before. */
    unmultipliedWin: number;
  }
}

function start(round: RoundState, math: GameMath): Hooks {
  const symbol = round.ids.indexOf(multiplierSymbol(math));
  const [base, free] = [factorsOn(math, 'base'), factorsOn(math, 'free')];

  const draw = (): number => {
    const { values, weights } = round.reelSet.name === 'free' ? free : base;
    return values[drawIndex(weights, round.random)] ?? 0;
  };

  const multiply = (factor: number, isFromBoard: boolean): void => {
    if (factor === 0 || round.spinWin === 0) return;
    round.tally.multiplied++;
    round.tally.unmultipliedWin = round.spinWin;
    round.spinWin = Math.min(round.spinWin * factor, Number.MAX_SAFE_INTEGER);
    round.events?.push({
      type: 'multiply',
      cells: isFromBoard ? positionsOf(round, symbol) : [],
      factor,
      ...runningAmounts(round),
    });
  };

  return {
    valuedSymbols: [{ symbol, draw, show: (factor) => ({ factor }) }],
    // The sum on the board multiplies the spin's win. Under a running multiplier it is added to that, win or lose.
    boardSpent() {
      const sum = round.valueSums[symbol] ?? 0;
      const isRunning = round.runningMultiplier !== NOT_RUNNING;
      if (isRunning && sum > 0) {
        round.runningMultiplier += sum;
        round.events?.push({
          type: 'charge',
          cells: positionsOf(round, symbol),
          multiplier: round.runningMultiplier,
        });
      }
      multiply(isRunning ? round.runningMultiplier : sum, !isRunning);
    },
  };
}

function publicPartOf(math: GameMath): z.infer<typeof publicSchema> {
  const { base = {}, free } = math.features?.multipliers?.values ?? {};
  return {
    symbol: multiplierSymbol(math),
    values: possibleValues(base),
    ...(free && usesMechanic(math, 'freeSpins') && { free_values: possibleValues(free) }),
  };
}

export default defineRules({
  name: 'multipliers',
  order: 30,
  symbolRole: 'value',
  start,
  events,
  cellFields,
  counters: ['multiplied', 'unmultipliedWin'],
  scenarios: () => ({ multiplier: (round) => round.multiplied > 0 && !round.feature }),
  publicPart: { schema: publicSchema, of: publicPartOf },
  anywhereCounts: (math) => [[multiplierSymbol(math), 1]],
  shortcuts: { leastCounts: (math) => [[multiplierSymbol(math), 1]], countsOnly: true, meanWin },
});
