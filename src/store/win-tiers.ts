import { WHOLE_BET } from '../engine/money.ts';

/** The least big win, in hundredths of the bet. */
export const BIG_WIN = 15 * WHOLE_BET;
/** Where each big-win title begins. The cap has a title of its own, above them all. */
export const WIN_TIERS = [BIG_WIN, ...[30, 50, 100, 500].map((multiple) => multiple * WHOLE_BET)];

/** A return at or below the stake is shown, but not celebrated. `cost` is the mode's, in bets. */
export function isGain(amount: number, cost: number): boolean {
  return amount > cost * WHOLE_BET;
}

export function isBigWin(amount: number, cost: number): boolean {
  return isGain(amount, cost) && amount >= BIG_WIN;
}
