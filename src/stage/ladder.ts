import type { Cell, Win } from '../engine/events.ts';
import { toHundredths } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';

/** One prize of the jackpot ladder. */
export interface Rung {
  symbol: string;
  count: number;
  amount: number;
  /** How near the board is to it, from 0 to 1. */
  fill: number;
  lit: number;
  scale: number;
}

/** The ladder as a board leaves it, top prize first. */
export function rungsOf(config: PublicConfig, cells: Cell[][], wins: readonly Win[]): Rung[] {
  return Object.entries(config.jackpot_payouts)
    .flatMap(([symbol, payouts]) => {
      const shown = cells.flat().filter((cell) => cell.symbol === symbol).length;
      return Object.entries(payouts).map(([count, multiple]) => {
        const amount = toHundredths(multiple);
        const won = wins.some(
          (win) => win.type === 'jackpot' && win.symbol === symbol && win.amount === amount,
        );
        const fill = Math.min(1, shown / Number(count));
        return { symbol, count: Number(count), amount, fill, lit: Number(won), scale: 1 };
      });
    })
    .sort((a, b) => b.amount - a.amount);
}
