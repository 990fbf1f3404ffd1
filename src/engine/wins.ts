import type { Win } from './events.ts';
import type { RoundState } from './round-state.ts';

/** No win is counted higher, so that sums of wins stay whole numbers. It is above any cap. */
export const MOST_AMOUNT = 2 ** 44;

/**
 * Gives what a win from a symbol's `pays` comes to, once every mechanic has multiplied it, and tells the ledger.
 * `cellFactor` is what its cells multiply it by.
 *
 * @example total += payWin(round, symbol, count, round.pays[symbol * round.payStride + count]);
 */
export function payWin(
  round: RoundState,
  symbol: number,
  count: number,
  pay: number,
  cellFactor = 1,
): number {
  const amount = round.hasFactors ? multiplied(round, symbol, count, pay, cellFactor, false) : pay;
  round.ledger?.win(symbol, count, amount);
  return amount;
}

/** The same for a win from another of the symbol's tables, such as a scatter's. */
export function paySideWin(round: RoundState, symbol: number, count: number, pay: number): number {
  const amount = round.hasFactors ? multiplied(round, symbol, count, pay, 1, true) : pay;
  round.ledger?.sideWin(symbol, count, amount);
  return amount;
}

/** The fields that say how the win just paid was multiplied. There are none if it was not. */
export function lastFactors({ core, hasFactors }: RoundState): Pick<Win, 'base' | 'factors'> {
  const { base, factors } = core.lastWin;
  return hasFactors && factors.length > 0 ? { base, factors } : {};
}

function multiplied(
  round: RoundState,
  symbol: number,
  count: number,
  pay: number,
  cellFactor: number,
  isSide: boolean,
): number {
  const { winFactors, cellFactors } = round.core.hooks;
  let amount = Math.min(pay, MOST_AMOUNT);
  if (round.events !== null) round.core.lastWin = { base: amount, factors: [] };
  if (cellFactors) amount = times(round, amount, cellFactor, cellFactors.mechanic, isSide);
  for (const { of, mechanic } of winFactors) {
    amount = times(round, amount, of(symbol, count, isSide), mechanic, isSide);
  }
  return amount;
}

function times(round: RoundState, amount: number, factor: number, mechanic: number, isSide: boolean): number {
  if (factor === 1) return amount;
  const { core } = round;
  const product = Math.min(amount * factor, MOST_AMOUNT);
  // The ledger hears of a side win whole, from the hook that pays it.
  if (!isSide) round.ledger?.added(mechanic, product - amount);
  if (round.events !== null) {
    const by = core.mechanics[mechanic]?.name ?? '';
    core.lastWin.factors.push({ by, factor: Math.min(factor, MOST_AMOUNT) });
  }
  return product;
}
