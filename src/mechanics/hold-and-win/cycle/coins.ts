import { type Sampler, sampler, type Weighted } from './sampler.ts';

export interface CashCoin {
  readonly kind: 'cash';
  readonly value: number;
  /** A game's own mark, such as the effect that the coin has. It stays on as the value changes. */
  readonly role?: string | undefined;
}

export type Coin =
  | CashCoin
  | { readonly kind: 'tier'; readonly tier: string }
  | { readonly kind: 'mystery' }
  /** Emptied by a collector. It fills its cell, is worth 0, and is no effect's target again. */
  | { readonly kind: 'collected' };

/** The one table through which every tier gets its value. */
export type Jackpots = Readonly<Record<string, number>>;

export const COLLECTED: Coin = { kind: 'collected' };

export function coin(value: number, role?: string): CashCoin {
  if (!(Number.isFinite(value) && value >= 0))
    throw new RangeError(`coin: a value is a number from 0 up, not ${value}.`);
  return role === undefined ? { kind: 'cash', value } : { kind: 'cash', value, role };
}

export function tierCoin(tier: string): Coin {
  return { kind: 'tier', tier };
}

export function mystery(): Coin {
  return { kind: 'mystery' };
}

export function refuseFaceDown(caller: string, { kind }: Coin): void {
  if (kind !== 'mystery') return;
  throw new Error(
    `${caller}: this coin is still face down and has no value yet. Turn it over with revealMystery first.`,
  );
}

export function tierValue(tier: string, jackpots: Jackpots | undefined): number {
  const value = jackpots && Object.hasOwn(jackpots, tier) ? jackpots[tier] : undefined;
  if (value !== undefined) return value;
  throw new Error(
    jackpots
      ? `valueOf: the jackpot table has no tier "${tier}". It has ${Object.keys(jackpots).join(', ')}.`
      : `valueOf: the tier ${tier} has no value without the jackpot table. Pass the table in.`,
  );
}

/** Throws for a face-down coin, and for a tier that the table does not have. Neither is ever priced at 0. */
export function coinValue(of: Coin, jackpots?: Jackpots): number {
  refuseFaceDown('valueOf', of);
  if (of.kind === 'tier') return tierValue(of.tier, jackpots);
  return of.kind === 'cash' ? of.value : 0;
}

/** Cash coins by weight: `{ value: weight }`. */
export function coinSet(weights: Readonly<Record<number, number>>): Sampler<Coin> {
  return sampler(Object.entries(weights).map(([value, weight]) => ({ item: coin(Number(value)), weight })));
}

/** Coins of any kind, and tier coins by weight: `{ tier: weight }`. */
export function mixedCoinSet(
  coins: readonly Weighted<Coin>[],
  tiers: Readonly<Record<string, number>>,
): Sampler<Coin> {
  return sampler([
    ...coins,
    ...Object.entries(tiers).map(([tier, weight]) => ({ item: tierCoin(tier), weight })),
  ]);
}
