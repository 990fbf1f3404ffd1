import type { Cell } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import { openingView, type View } from '../store/view.ts';
import { memoWhile } from './memo.ts';

/** One tier of the prize ladder beside the board. */
export interface PrizeTier {
  /** Its title, and its name in a theme's `prizes`. */
  name: string;
  /** In the view's unit. */
  amount: number;
  /** For a prize that so many of a symbol win. They are shown in place of the name, and fill the tier as they land. */
  counted?: { symbol: string; count: number };
  /** 1 while it is won, and else 0. */
  lit: number;
}

/** A tier as the stage shows it. `fill` is how near the board is to it, from 0 to 1. */
export type ShownPrize = PrizeTier & { fill: number; scale: number };

export function fillOf({ counted }: PrizeTier, cells: readonly Cell[][]): number {
  if (!counted) return 0;
  return Math.min(1, cells.flat().filter(({ symbol }) => symbol === counted.symbol).length / counted.count);
}

/** The tiers of all of a game's mechanics as a view leaves them, top prize first. One that several mechanics have is there once. */
export function prizeLadder(config: PublicConfig, view: View): ShownPrize[] {
  const tiers = new Map<string, ShownPrize>();
  for (const tier of mechanicsOf(config).stages.flatMap(({ prizes }) => prizes?.(config, view) ?? [])) {
    const key = JSON.stringify([tier.name, tier.amount, tier.counted]);
    if (!tiers.get(key)?.lit) tiers.set(key, { ...tier, fill: fillOf(tier, view.cells), scale: 1 });
  }
  return [...tiers.values()].sort((a, b) => b.amount - a.amount);
}

const tierNames = memoWhile((config: PublicConfig) =>
  prizeLadder(config, openingView(config)).map(({ name }) => name),
);

/** A named tier's place on the ladder, from 0 at the top, or -1 if it is not there. */
export function tierRank(config: PublicConfig, name: string): number {
  return tierNames(config).indexOf(name);
}
