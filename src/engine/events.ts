import * as z from 'zod/mini';

/** Hundredths of the total bet, and every other count in a round. */
const whole = z.int().check(z.nonnegative());

const position = z.object({ col: whole, row: whole });
const positions = z.array(position);

export const ACTING_COINS = ['collector', 'payer', 'multiplier', 'upgrader', 'spawner'] as const;

/** Cash and acting coins have a `value`, and a tier coin has its `tier`. */
const coin = z.object({
  kind: z.enum(['cash', 'tier', 'mystery', 'collected', ...ACTING_COINS]),
  value: z.optional(whole),
  tier: z.optional(z.string()),
});
const placedCoin = z.extend(position, { coin });
const coins = z.array(placedCoin);
const cell = z.object({ symbol: z.string(), factor: z.optional(whole), coin: z.optional(coin) });

const win = z.object({
  type: z.enum(['line', 'anywhere', 'jackpot']),
  symbol: z.string(),
  cells: positions,
  /** What the player is shown, before board multipliers. */
  amount: whole,
  /** Index into the config's lines. */
  line: z.optional(whole),
});

function event<Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** Running amounts travel in the events, so that no client has to add wins up. `total` never passes the cap. */
const running = { spinWin: whole, total: whole };

export const eventSchema = z.discriminatedUnion('type', [
  // `teases` are the reels that slow, where the math says so itself.
  event('board', {
    cells: z.array(z.array(cell)),
    stops: z.array(whole),
    teases: z.optional(z.array(whole)),
  }),
  event('wins', { wins: z.array(win), ...running }),
  event('tumble', { removed: positions, added: z.array(z.array(cell)) }),
  event('charge', { cells: positions, multiplier: whole }),
  event('multiply', { cells: positions, factor: whole, ...running }),
  event('freeSpinsStart', { cells: positions, spins: whole, runningMultiplier: z.boolean() }),
  event('freeSpin', { number: whole }),
  event('retrigger', { cells: positions, added: whole, spins: whole }),
  event('freeSpinsEnd', { win: whole }),
  event('respinsStart', { coins, respins: whole, bought: z.boolean() }),
  event('respin', { coins, left: whole }),
  event('cellFactor', { cell: position, hit: whole, factor: z.number() }),
  event('extraSpin', { cell: position, added: whole, left: whole }),
  event('effect', {
    kind: z.enum(ACTING_COINS),
    source: position,
    power: z.optional(whole),
    coins,
    left: whole,
  }),
  event('reveal', { coins }),
  event('expand', { edge: z.enum(['top', 'bottom']), rows: whole }),
  event('fullBoard', { tier: z.optional(z.string()), amount: whole, ...running }),
  event('settle', { prizes: z.array(z.extend(position, { amount: whole, factor: z.number(), ...running })) }),
  event('respinsEnd', { win: whole }),
  event('end', { payout: whole, capped: z.boolean() }),
]);

export const roundSchema = z.object({
  game: z.string(),
  mode: z.string(),
  mathHash: z.string(),
  payout: whole,
  events: z.array(eventSchema),
});

export type Position = z.infer<typeof position>;
export type Cell = z.infer<typeof cell>;
export type ShownCoin = z.infer<typeof coin>;
export type PlacedCoin = z.infer<typeof placedCoin>;
export type Win = z.infer<typeof win>;
export type RoundEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RoundEvent['type']> = Extract<RoundEvent, { type: Type }>;
export type Round = z.infer<typeof roundSchema>;
