import * as z from 'zod/mini';
import { type EventsOf, type FieldsOf, wire } from '../../mechanic/rules.ts';

const { whole, position, running } = wire;

export const ACTING_COINS = ['collector', 'payer', 'multiplier', 'upgrader', 'spawner'] as const;

/** Cash and acting coins have a `value`, and a tier coin has its `tier`. */
const coin = z.object({
  kind: z.enum(['cash', 'tier', 'mystery', 'collected', ...ACTING_COINS]),
  value: z.optional(whole),
  tier: z.optional(z.string()),
});
const placedCoin = z.extend(position, { coin });
const coins = z.array(placedCoin);

export const cellFields = { coin: z.optional(coin) };

export const events = () => ({
  /** `awarded` is set if another feature has started it. Its coins are then not those of the board. */
  respinsStart: { coins, respins: whole, bought: z.boolean(), awarded: z.optional(z.boolean()) },
  respin: { coins, left: whole },
  cellFactor: { cell: position, hit: whole, factor: z.number() },
  extraSpin: { cell: position, added: whole, left: whole },
  effect: { kind: z.enum(ACTING_COINS), source: position, power: z.optional(whole), coins, left: whole },
  reveal: { coins },
  expand: { edge: z.enum(['top', 'bottom']), rows: whole },
  fullBoard: { tier: z.optional(z.string()), amount: whole, ...running },
  settle: { prizes: z.array(z.extend(position, { amount: whole, factor: z.number(), ...running })) },
  respinsEnd: { win: whole },
});

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface Cell extends FieldsOf<typeof cellFields> {}
}

export type ShownCoin = z.infer<typeof coin>;
export type PlacedCoin = z.infer<typeof placedCoin>;
