import { WHOLE_BET } from '../engine/money.ts';

/** Where each big-win title begins, in hundredths of the bet. */
export const WIN_TIERS = [15, 30, 50, 100].map((multiple) => multiple * WHOLE_BET);

/** A return at or below the stake is shown, but not celebrated. `cost` is the mode's, in bets. */
export function isGain(amount: number, cost: number): boolean {
  return amount > cost * WHOLE_BET;
}

export function isBigWin(amount: number, cost: number): boolean {
  return isGain(amount, cost) && WIN_TIERS.some((tier) => amount >= tier);
}
