import { z } from 'zod';
import { count, formatVersion, multiple, symbolId, weightsBy, whole, wholeKey } from './fields.ts';
import { holdAndWinSchema } from './holdwin-schema.ts';
import { LIMITS } from './limits.ts';

// No field has a default: a default would enter the canonical hash, and a later one would change old games' hashes.

/** Each entry pays for that many symbols or more, up to the next entry. */
const pays = z.record(wholeKey, multiple).refine((table) => Object.keys(table).length > 0, 'lists no pay');

const symbol = z.strictObject(
  {
    pays: pays.optional(),
    wild: z.boolean().optional(),
    scatter: z.boolean().optional(),
    scatterPays: pays.optional(),
  },
  {
    error: ({ input }) =>
      input === null ? 'has no value. Write {} for a symbol that pays nothing' : undefined,
  },
);

const multipliers = z.strictObject({
  symbol: symbolId,
  values: z.strictObject({ base: weightsBy(wholeKey), free: weightsBy(wholeKey).optional() }),
});

const award = { count, spins: count.max(LIMITS.freeSpinsPerRound) };

const freeSpins = z.strictObject({
  symbol: symbolId,
  ...award,
  retrigger: z.strictObject(award).optional(),
  runningMultiplier: z.boolean().optional(),
});

export const mathSchema = z.strictObject({
  format: formatVersion(1),
  board: z.strictObject({ reels: count.max(LIMITS.reels), rows: count.max(LIMITS.rows) }),
  cap: multiple,
  pay: z.enum(['lines', 'anywhere']),
  lines: z.array(z.array(whole.nonnegative())).min(1).max(LIMITS.lines).optional(),
  symbols: z.record(symbolId, symbol),
  features: z
    .strictObject({
      tumble: z.boolean().optional(),
      multipliers: multipliers.optional(),
      freeSpins: freeSpins.optional(),
      holdAndWin: holdAndWinSchema.optional(),
    })
    .optional(),
  buy: z
    .strictObject({ feature: z.enum(['freeSpins', 'holdAndWin']), cost: count.max(LIMITS.multiple) })
    .optional(),
});

export type MathFile = z.infer<typeof mathSchema>;
export type SymbolMath = z.infer<typeof symbol>;
export type Features = NonNullable<MathFile['features']>;
