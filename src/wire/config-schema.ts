import * as z from 'zod/mini';
import { LIMITS } from '../engine/config/limits.ts';
import { ACTING_COINS } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';

const amount = z.number().check(z.nonnegative());
const amounts = z.array(amount);
const whole = z.int().check(z.nonnegative());
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.positive(), z.lte(most));
const ids = z.array(z.string());
const pays = z.record(z.string().check(z.regex(/^\d+$/)), amount);
const strips = z.array(ids);
const coins = z.object({ values: amounts, tiers: ids });

const holdAndWin = z.object({
  symbol: z.string(),
  count: whole,
  respins: upTo(LIMITS.respins),
  jackpots: z.array(z.object({ tier: z.string(), value: amount })),
  coins,
  full_board: z.optional(z.object({ tier: z.optional(z.string()), value: amount })),
  mystery: z.optional(z.object({ when: z.enum(['landing', 'end']), shared: z.boolean(), prizes: coins })),
  effects: z.array(
    z.object({
      kind: z.enum(ACTING_COINS),
      when: z.enum(['landing', 'respin', 'end']),
      value: amount,
      targets: z.optional(z.enum(['all', 'cash', 'tiers'])),
      pick: z.optional(whole),
      powers: amounts,
    }),
  ),
  cell_factors: z.optional(z.object({ values: amounts, combine: z.enum(['add', 'multiply', 'replace']) })),
  extra_spins: z.optional(whole),
  expansions: z.array(z.object({ coins: whole, edge: z.enum(['top', 'bottom']) })),
});

const features = z.object({
  tumble: z.boolean(),
  multipliers: z.optional(
    z.object({ symbol: z.string(), values: amounts, free_values: z.optional(amounts) }),
  ),
  free_spins: z.optional(
    z.object({
      symbol: z.string(),
      count: whole,
      spins: whole,
      retrigger: z.optional(z.object({ count: whole, spins: whole })),
      running_multiplier: z.boolean(),
    }),
  ),
  hold_and_win: z.optional(holdAndWin),
});

const figures = z.object({
  method: z.enum(['exact', 'simulated']),
  rtp: amount,
  standard_error: amount,
  hit_rate: amount,
  feature_rate: amount,
  max_win: amount,
  max_win_rate: amount,
});

export const modeName = z.enum(['base', 'buy']);

export const configSchema: z.ZodMiniType<PublicConfig> = z.object({
  format: z.literal(1),
  game_id: z.string(),
  title: z.string(),
  math_hash: z.string(),
  file_hash: z.string(),
  board: z.object({ reels: upTo(LIMITS.reels), rows: upTo(LIMITS.rows) }),
  pay: z.enum(['lines', 'anywhere']),
  lines: z.array(z.array(whole)).check(z.maxLength(LIMITS.lines)),
  symbols: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        names: z.optional(z.record(z.string(), z.string())),
        wild: z.boolean(),
        pays,
      }),
    )
    .check(z.minLength(1), z.maxLength(LIMITS.symbols)),
  jackpot_symbols: ids,
  jackpot_payouts: z.record(z.string(), pays),
  scatter_symbols: ids,
  scatter_payouts: z.optional(z.record(z.string(), pays)),
  features,
  modes: z.array(z.object({ name: modeName, cost: amount, figures: z.nullable(figures) })),
  max_win: amount,
  reels: z.object({ base: strips, free: z.optional(strips) }),
  foreign: z.optional(
    z.object({
      modes: z.partialRecord(modeName, z.object({ name: z.string(), rtp: z.optional(amount) })),
      scatter: z.optional(z.string()),
      multipliers: ids,
    }),
  ),
});
