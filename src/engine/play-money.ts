import { MONEY_UNIT } from './money.ts';

/** ISO 4217's code for "no currency". */
export const PLAY_CURRENCY = 'XXX';
export const STARTING_BALANCE = 1_000 * MONEY_UNIT;
export const TOP_UP = 1_000 * MONEY_UNIT;
/** How many rounds a player can look back on. */
export const HISTORY_LENGTH = 100;
