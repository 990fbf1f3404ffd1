import { z } from 'zod';
import { count, decimal, multiple, symbolId, weightsBy, wholeKey } from './fields.ts';
import { LIMITS } from './limits.ts';

const NOT_A_CHANCE = 'a chance is from 0 to 1. Write 7% as 0.07';
const chance = decimal.min(0, NOT_A_CHANCE).max(1, NOT_A_CHANCE);
const tierName = z
  .string()
  .regex(/^[A-Z][A-Z0-9_]{0,11}$/, 'a tier is named in up to 12 capitals, such as MINI');

const CASH = /^(?!0+(\.0*)?$)\d{1,6}(\.\d{1,2})?$/;
const cashKey = z.string().regex(CASH, 'expected an amount above 0, with at most two decimals');

/** Weights by cash value, tier name, `mystery` or the kind of an effect. */
const coins = weightsBy(z.string());

export function isCashKey(key: string): boolean {
  return CASH.test(key);
}

const acting = {
  /** Once as it lands, after every respin, or when the cycle is over and face-down coins have turned. */
  when: z.enum(['landing', 'respin', 'end']),
  /** The acting coin's own worth. */
  value: multiple,
};
/** `all` takes in face-down coins. With `pick`, that many are chosen at random. */
const aimed = <const Targets extends string>(...targets: [Targets, ...Targets[]]) => ({
  ...acting,
  targets: z.enum(targets),
  pick: count.optional(),
});

const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('collector'), ...aimed('all', 'cash', 'tiers') }),
  z.strictObject({ kind: z.literal('payer'), ...aimed('all', 'cash'), amounts: weightsBy(cashKey) }),
  z.strictObject({ kind: z.literal('multiplier'), ...aimed('all', 'cash'), factors: weightsBy(wholeKey) }),
  z.strictObject({ kind: z.literal('upgrader'), ...aimed('all', 'tiers') }),
  z.strictObject({ kind: z.literal('spawner'), ...acting, counts: weightsBy(wholeKey), coins }),
]);

export const holdAndWinSchema = z.strictObject({
  symbol: symbolId,
  count,
  respins: count.max(LIMITS.respins),
  landing: z.strictObject({
    chance: chance.optional(),
    count: weightsBy(z.string().regex(/^(0|[1-9]\d?)$/, 'expected a count from 0 to 99')).optional(),
  }),
  coins: z.strictObject({ base: coins, respin: coins.optional() }),
  jackpots: z.record(tierName, multiple).optional(),
  fullBoardAward: z.union([tierName, multiple], 'expected a tier or an amount').optional(),
  mystery: z
    .strictObject({ when: z.enum(['landing', 'end']), shared: z.boolean(), prizes: coins })
    .optional(),
  /** Coins that act at the same time do so in this order. */
  effects: z.array(effect).optional(),
  cellFactors: z
    .strictObject({ chance, values: weightsBy(wholeKey), combine: z.enum(['add', 'multiply', 'replace']) })
    .optional(),
  extraSpins: z.strictObject({ chance, spins: count.max(LIMITS.respins) }).optional(),
  expansions: z.array(z.strictObject({ coins: count, edge: z.enum(['top', 'bottom']) })).optional(),
});

export type HoldAndWinMath = z.infer<typeof holdAndWinSchema>;
export type EffectMath = z.infer<typeof effect>;
export type CoinTable = z.infer<typeof coins>;
