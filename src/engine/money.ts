/** Money is a whole number of millionths of the currency unit. */
export const MONEY_UNIT = 1_000_000;

/**
 * Amounts inside a round are whole numbers, and its unit says how many of them make one bet.
 * This is the unit of a round or a config that states none: amounts are then hundredths of the bet.
 */
export const WHOLE_BET = 100;

/** The unit of a round or of a public config. */
export function unitIn({ unit = WHOLE_BET }: { unit?: number | undefined }): number {
  return unit;
}

/** A finer unit is a hundredth of a credit, so it tells how many credits make the bet. In hundredths, this is 1. */
export function creditsIn(unit: number): number {
  return unit / WHOLE_BET;
}

/** What a round or a public config says of its unit. In hundredths it says nothing, and so stays in format 1. */
export function statedUnit(unit: number): { format?: 2; unit?: number } {
  return unit === WHOLE_BET ? {} : { format: 2, unit };
}

/**
 * The one place where an amount becomes money. A fraction of a millionth is dropped.
 *
 * @example toMoney(round.payout, bet, round.unit)
 */
export function toMoney(amount: number, bet: number, unit: number = WHOLE_BET): number {
  return Number((BigInt(amount) * BigInt(bet)) / BigInt(unit));
}

/** The one place where a mode's cost becomes money. A cost has two decimals, so at a bet of whole cents this is exact. */
export function toStake(bet: number, cost: number): number {
  return Math.round(bet * cost);
}

/** A multiple of the bet, as a config states it, as an amount. */
export function toAmount(multiple: number, unit: number): number {
  return Math.round(multiple * unit);
}

/** The highest of the rising `bets` that is not above the one wanted, or else the lowest. */
export function snapBet(bets: readonly number[], wanted: number): number {
  return bets.findLast((bet) => bet <= wanted) ?? bets[0] ?? wanted;
}

/** A currency that is not written as `Intl` would. The two affixes hold any space. */
export interface CurrencyStyle {
  before: string;
  after: string;
  decimals: number;
}
