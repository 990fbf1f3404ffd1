import * as z from 'zod/mini';
import {
  defineRules,
  drawIndex,
  type FieldsOf,
  type GameMath,
  type Hooks,
  isWinner,
  NO_SYMBOL,
  type RoundState,
  type ValuedSymbol,
  weightTable,
  wire,
} from '../../mechanic/rules.ts';
import { allMultipliers, COMBINATIONS, joinOf, type MultiplierWild, multiplierWilds } from './factors.ts';

/** The multiplier of the wild in this cell. */
const cellFields = { multiplier: z.optional(wire.whole) };

const publicSchema = z.object({
  /** By wild, the multipliers that it can have. */
  symbols: z.record(z.string(), z.array(wire.whole)),
  combine: z.enum(COMBINATIONS),
});

declare module '../../mechanic/rules.ts' {
  interface Cell extends FieldsOf<typeof cellFields> {}
  interface PublicFeatures {
    wild_multipliers?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** Boards on which a wild with a multiplier was part of a win. */
    wildMultiplied: number;
  }
}

function valued({ random }: RoundState, { symbol, values, weights }: MultiplierWild): ValuedSymbol {
  const table = weightTable(weights);
  const [only = 1] = values;
  return {
    symbol,
    draw: values.length === 1 ? () => only : () => values[drawIndex(table, random)] ?? 1,
    show: (multiplier) => ({ multiplier }),
  };
}

function start(round: RoundState, math: GameMath): Hooks {
  const wilds = multiplierWilds(math);
  if (wilds.length === 0) return {};
  const { board, values } = round;
  const slots = allMultipliers(math);
  const multiplies = new Uint8Array(NO_SYMBOL + 1);
  for (const { symbol } of wilds) multiplies[symbol] = 1;
  const at = (cell: number): number => (multiplies[board[cell] ?? 0] ? (values[cell] ?? 0) : 0);
  return {
    valuedSymbols: wilds.map((wild) => valued(round, wild)),
    cellFactors: { at, join: joinOf(math) },
    winsFound() {
      let largest = 1;
      for (let cell = 0; cell < board.length; cell++)
        if (at(cell) > largest && isWinner(round, cell)) largest = at(cell);
      if (largest === 1) return;
      round.tally.wildMultiplied++;
      round.ledger?.count('wildMultipliers', slots.indexOf(largest));
    },
  };
}

export default defineRules({
  name: 'wildMultipliers',
  order: 15,
  isUsed: ({ symbols, wildMultipliers }) =>
    wildMultipliers !== undefined ||
    Object.values(symbols).some(({ multiplier }) => multiplier !== undefined),
  start,
  cellFields,
  counters: ['wildMultiplied'],
  scenarios: (math) => {
    const isInBase = multiplierWilds(math).some(({ id }) =>
      math.reels.base.some((strip) => strip.includes(id)),
    );
    return { 'wild-multiplier': (round) => round.wildMultiplied > 0 && !(isInBase && round.feature) };
  },
  publicPart: {
    schema: publicSchema,
    of: (math) => ({
      symbols: Object.fromEntries(multiplierWilds(math).map(({ id, values }) => [id, values])),
      combine: math.wildMultipliers ?? 'largest',
    }),
  },
  shortcuts: {
    leastCounts: (math) => multiplierWilds(math).map(({ id }) => [id, 1]),
    noDraws: (math) => multiplierWilds(math).every(({ values }) => values.length === 1),
  },
});
