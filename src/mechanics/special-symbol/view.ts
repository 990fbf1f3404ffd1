import type { Cell, EventOf, View } from '../../mechanic/client.ts';

export interface SpecialView {
  symbol: string;
  /** The reels that it covers just now, and the board under it. */
  spread?: { reels: number[]; under: Cell[][] };
  /** Set between a spread and its wins. */
  isDue?: boolean;
}

declare module '../../mechanic/client.ts' {
  interface View {
    specialSymbol?: SpecialView | undefined;
  }
}

export function foldSpread({ cells }: View, { symbol, reels }: EventOf<'specialSpreads'>): Partial<View> {
  return {
    cells: cells.map((column, col) => (reels.includes(col) ? column.map(() => ({ symbol })) : column)),
    wins: [],
    specialSymbol: { symbol, spread: { reels, under: cells }, isDue: true },
  };
}

export function foldPaid({ specialSymbol }: View): Partial<View> {
  return specialSymbol?.isDue ? { specialSymbol: { ...specialSymbol, isDue: false } } : {};
}

/** It covers nothing any more. */
export function foldUncovered({ specialSymbol }: View): Partial<View> {
  return specialSymbol ? { specialSymbol: { symbol: specialSymbol.symbol } } : {};
}

export function foldWithdrawal(view: View): Partial<View> {
  return { ...foldUncovered(view), cells: view.specialSymbol?.spread?.under ?? view.cells, wins: [] };
}
