/** The least big win, in bets. */
export const BIG_WIN = 15;
/** Where each big-win title begins, in bets. The cap has a title of its own, above them all. */
export const WIN_TIERS = [BIG_WIN, 30, 50, 100, 500];

/** A return at or below the stake is shown, but not celebrated. `cost` is the mode's, in bets. */
export function isGain(amount: number, cost: number, unit: number): boolean {
  return amount > cost * unit;
}

export function isBigWin(amount: number, cost: number, unit: number): boolean {
  return isGain(amount, cost, unit) && amount >= BIG_WIN * unit;
}
