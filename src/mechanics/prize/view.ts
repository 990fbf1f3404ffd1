import {
  type EventOf,
  openingView,
  type PrizeTier,
  type PublicConfig,
  toAmount,
  type View,
} from '../../mechanic/client.ts';
import type { ShownPrize } from './rules.ts';
import { NAME } from './settings.ts';

export interface PrizeView {
  table: ShownPrize[];
  /** The wheel or the pick is on screen until this is set. */
  dealt: ShownPrize | undefined;
}

declare module '../../mechanic/client.ts' {
  interface View {
    prize?: PrizeView | undefined;
  }
}

export function showOf({ features }: PublicConfig): 'wheel' | 'pick' {
  return features.prize?.show ?? 'wheel';
}

/** A bought prize has no spin, so it is shown over the opening board. */
export function foldStart(
  view: View,
  { table, bought }: EventOf<'prizeStart'>,
  config: PublicConfig,
): Partial<View> {
  return {
    ...(bought && { cells: openingView(config).cells }),
    wins: [],
    spinWin: 0,
    features: [...view.features, NAME],
    prize: { table, dealt: undefined },
  };
}

export function foldDealt({ prize }: View, { index, spinWin, total }: EventOf<'prizeDealt'>): Partial<View> {
  const dealt = prize?.table[index];
  if (!dealt) throw new Error('The round deals a prize that is not in its table.');
  return { spinWin, total, prize: { table: prize.table, dealt } };
}

export function foldEnd({ features }: View): Partial<View> {
  return { spinWin: 0, features: features.filter((name) => name !== NAME), prize: undefined };
}

export function jackpotTiers({ features }: PublicConfig, { prize, unit }: View): PrizeTier[] {
  return (features.prize?.prizes ?? []).flatMap(({ jackpot, amount = 0 }) =>
    jackpot
      ? { name: jackpot, amount: toAmount(amount, unit), lit: Number(prize?.dealt?.jackpot === jackpot) }
      : [],
  );
}
