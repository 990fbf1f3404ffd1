import {
  type EventOf,
  type PrizeTier,
  type PublicConfig,
  toAmount,
  type View,
} from '../../mechanic/client.ts';
import type { ShownPrize } from './rules.ts';
import { NAME } from './settings.ts';

export interface PrizeView {
  table: ShownPrize[];
  /** For what may differ from one prize to the next and means nothing, such as the chest that opens by itself. */
  seed: number;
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

function seedOf({ cells }: View): number {
  const letters = cells.flat().flatMap(({ symbol }) => [...symbol]);
  return letters.reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 65_521, 0);
}

/** Behind a bought prize stands the last round's board, which must not decide how this one looks. */
export function foldStart(view: View, { table, bought }: EventOf<'prizeStart'>): Partial<View> {
  return {
    wins: [],
    spinWin: 0,
    features: [...view.features, NAME],
    prize: { table, seed: bought ? 0 : seedOf(view), dealt: undefined },
  };
}

export function foldDealt({ prize }: View, { index, spinWin, total }: EventOf<'prizeDealt'>): Partial<View> {
  const dealt = prize?.table[index];
  if (!dealt) throw new Error('The round deals a prize that is not in its table.');
  return { spinWin, total, prize: { ...prize, dealt } };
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
