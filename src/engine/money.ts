/** Money is a whole number of millionths of the currency unit. */
export const MONEY_UNIT = 1_000_000;

/** Amounts inside a round are whole hundredths of the total bet. */
export const WHOLE_BET = 100;

/** The one place where an amount becomes money. A fraction of a millionth is dropped. */
export function toMoney(hundredths: number, bet: number): number {
  return Number((BigInt(hundredths) * BigInt(bet)) / BigInt(WHOLE_BET));
}

/** A multiple of the bet, as a config states it, in hundredths. */
export function toHundredths(multiple: number): number {
  return Math.round(multiple * WHOLE_BET);
}

/** A currency that is not written as `Intl` would. The two affixes hold any space. */
export interface CurrencyStyle {
  before: string;
  after: string;
  decimals: number;
}
