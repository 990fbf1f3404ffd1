import { toHundredths } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { View } from '../store/view.ts';

/** One prize of the jackpot ladder: for so many of a symbol, or for a coin of a tier. */
export type Rung = ({ symbol: string; count: number } | { tier: string }) & {
  /** Its name in a theme's `jackpots`. */
  name: string;
  amount: number;
  /** How near the board is to it, from 0 to 1. */
  fill: number;
  lit: number;
  scale: number;
};

/** The ladder as a view leaves it, top prize first. */
export function rungsOf(config: PublicConfig, { cells = [], wins = [], hold }: Partial<View>): Rung[] {
  const counted = Object.entries(config.jackpot_payouts).flatMap(([symbol, payouts]) => {
    const shown = cells.flat().filter((cell) => cell.symbol === symbol).length;
    return Object.entries(payouts).map(([count, multiple]): Rung => {
      const amount = toHundredths(multiple);
      const won = wins.some(
        (win) => win.type === 'jackpot' && win.symbol === symbol && win.amount === amount,
      );
      return {
        name: count,
        symbol,
        count: Number(count),
        amount,
        fill: Math.min(1, shown / Number(count)),
        lit: Number(won),
        scale: 1,
      };
    });
  });
  const tiers = (config.features.hold_and_win?.jackpots ?? []).map(({ tier, value }): Rung => {
    const held = hold?.awarded === tier || hold?.coins.flat().some((coin) => coin?.tier === tier) === true;
    return { name: tier, tier, amount: toHundredths(value), fill: 0, lit: Number(held), scale: 1 };
  });
  return [...counted, ...tiers].sort((a, b) => b.amount - a.amount);
}
