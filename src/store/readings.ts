import type { RoundEvent } from '../engine/events.ts';
import { toAmount } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { EventKind } from '../mechanic/client/definition.ts';
import { isAnnounced, kindOf } from '../mechanic/client/registry.ts';
import type { View } from './view.ts';
import { BIG_WIN, isBigWin } from './win-tiers.ts';

/** The amounts that the player is shown, in the round's unit. They are for display, and pay nothing. */
export interface Readings {
  /** Under the board: this spin's win, and any value that is pending. */
  plaque: number;
  /** The round's win so far. */
  meter: number;
  /** Set while a big win is kept back for its count-up. The two amounts stand still meanwhile. */
  withheld: boolean;
}

/** What a round is played under. */
export interface RoundTerms {
  config: PublicConfig;
  /** In bets. */
  cost: number;
  /** In bets, where the round's mode has a lower one than the game. */
  cap?: number | undefined;
}

export const NO_READINGS: Readings = { plaque: 0, meter: 0, withheld: false };

/**
 * A big spin is kept back, and so is whatever can be seen to complete a big win. This depends only on what has
 * happened so far, so it gives no later result away.
 */
function isWithheld(
  before: Readings,
  kind: EventKind | undefined,
  view: View,
  pending: number,
  terms: RoundTerms,
): boolean {
  const { spinWin, total, isLastSpin, unit } = view;
  const { config, cost, cap = config.max_win } = terms;
  const was = before.withheld;
  const addsToBigWin = total + pending > before.meter && isBigWin(total + pending, cost, unit);
  const reachesCap = addsToBigWin && total + pending >= toAmount(cap, unit);
  switch (kind) {
    case 'change':
      return was || reachesCap;
    case 'win':
      return was || Math.min(spinWin, total) >= BIG_WIN * unit || reachesCap || (isLastSpin && addsToBigWin);
    case 'featureWin':
      return was || addsToBigWin;
    // What a feature's end keeps back is counted up with the round's total, and not twice.
    case 'featureEnd':
      return was && isBigWin(total, cost, unit);
    default:
      return false;
  }
}

/** A win with a banner of its own states its amount, unless that would give the whole of a big win away. */
function announced(event: RoundEvent, config: PublicConfig): number {
  if (event.type !== 'wins') return 0;
  const told = event.wins.filter((win) => isAnnounced(config, win));
  const amount = told.reduce((sum, win) => sum + win.amount, 0);
  return told.length < event.wins.length && event.spinWin <= event.total && amount < event.spinWin
    ? amount
    : 0;
}

/** The readings for `view`, which `event` has just led to. */
export function readingsOf(before: Readings, event: RoundEvent, view: View, terms: RoundTerms): Readings {
  const { config, cap = config.max_win } = terms;
  const { spinWin, total, unit } = view;
  const kind = event.type === 'wins' ? 'win' : kindOf(config, event);
  const pending = Math.min(view.pending ?? 0, Math.max(0, toAmount(cap, unit) - total));
  if (isWithheld(before, kind, view, pending, terms)) {
    const told = announced(event, config);
    const plaque = kind === 'featureEnd' ? 0 : before.plaque + told;
    return { plaque, meter: before.meter + told, withheld: true };
  }
  return { plaque: Math.min(spinWin, total) + pending, meter: total + pending, withheld: false };
}
