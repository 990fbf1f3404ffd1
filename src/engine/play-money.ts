import { MONEY_UNIT } from './money.ts';

/** ISO 4217's code for "no currency". */
export const PLAY_CURRENCY = 'XXX';
export const STARTING_BALANCE = 1_000 * MONEY_UNIT;
export const TOP_UP = 1_000 * MONEY_UNIT;
export const DEFAULT_BET = MONEY_UNIT;
export const BETS = [0.1, 0.2, 0.4, 0.5, 0.8, 1, 2, 3, 4, 5, 8, 10, 20, 30, 50, 75, 100].map((bet) =>
  Math.round(bet * MONEY_UNIT),
);
/** How many rounds a player can look back on. */
export const HISTORY_LENGTH = 100;
