import type { Tally } from '../engine/tally.ts';

/** Standard errors in half a 95% interval. */
export const Z_95 = 1.96;

/** Running sums over rounds. Amounts are in the game's unit. */
export interface Sums {
  rounds: number;
  payout: number;
  squares: number;
  cubes: number;
  hits: number;
  features: number;
  max: number;
  atMax: number;
}

/** Rates are fractions. `rtp`, `standardError` and `sigma` are in units of the mode's cost; `maxWin` is in bets. */
export interface Statistics {
  rounds: number;
  rtp: number;
  standardError: number;
  sigma: number;
  hitRate: number;
  featureRate: number;
  maxWin: number;
  maxWinRate: number;
}

export function emptySums(): Sums {
  return { rounds: 0, payout: 0, squares: 0, cubes: 0, hits: 0, features: 0, max: 0, atMax: 0 };
}

/** `weight` is how many rounds this one stands for. */
export function addRound(
  sums: Sums,
  { payout, feature }: Pick<Tally, 'payout' | 'feature'>,
  weight = 1,
): void {
  sums.rounds += weight;
  if (feature) sums.features += weight;
  if (payout === 0) return;
  sums.hits += weight;
  sums.payout += weight * payout;
  sums.squares += weight * payout * payout;
  sums.cubes += weight * payout * payout * payout;
  if (payout < sums.max) return;
  sums.atMax = payout === sums.max ? sums.atMax + weight : weight;
  sums.max = payout;
}

export function mergeSums(a: Sums, b: Sums): Sums {
  const max = Math.max(a.max, b.max);
  return {
    rounds: a.rounds + b.rounds,
    payout: a.payout + b.payout,
    squares: a.squares + b.squares,
    cubes: a.cubes + b.cubes,
    hits: a.hits + b.hits,
    features: a.features + b.features,
    max,
    atMax: (a.max === max ? a.atMax : 0) + (b.max === max ? b.atMax : 0),
  };
}

/** `cost` is the mode's, in bets, and `unit` is the game's. */
export function statistics(sums: Sums, cost: number, unit: number): Statistics {
  const { rounds } = sums;
  const stake = cost * unit;
  const rtp = sums.payout / rounds / stake;
  const sigma = Math.sqrt(Math.max(0, sums.squares / rounds / stake ** 2 - rtp ** 2));
  return {
    rounds,
    rtp,
    standardError: sigma / Math.sqrt(rounds),
    sigma,
    hitRate: Math.min(1, sums.hits / rounds),
    featureRate: Math.min(1, sums.features / rounds),
    maxWin: sums.max / unit,
    maxWinRate: Math.min(1, sums.atMax / rounds),
  };
}
