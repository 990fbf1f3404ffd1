import type { RoundEvent, ShownCoin } from '../engine/events.ts';
import { toHundredths } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { View } from './view.ts';
import { BIG_WIN, isBigWin } from './win-tiers.ts';

/** The amounts that the player is shown, in hundredths of the bet. They are for display, and pay nothing. */
export interface Readings {
  /** Under the board: this spin's win, or the value that the respins hold. */
  plaque: number;
  /** The round's win so far. */
  meter: number;
  /** Set while a big win is kept back for its count-up. The two amounts stand still meanwhile. */
  withheld: boolean;
}

/** What a round is played under. */
export interface Terms {
  config: PublicConfig;
  /** In bets. */
  cost: number;
}

export const NO_READINGS: Readings = { plaque: 0, meter: 0, withheld: false };

export function worthOf({ features }: PublicConfig, coin: ShownCoin | null | undefined): number {
  const jackpot = features.hold_and_win?.jackpots.find(({ tier }) => tier === coin?.tier);
  return coin?.value ?? toHundredths(jackpot?.value ?? 0);
}

/**
 * A big spin is kept back, and so is whatever can be seen to complete a big win. This depends only on what has
 * happened so far, so it gives no later result away.
 */
function isWithheld(before: Readings, { type }: RoundEvent, view: View, held: number, terms: Terms): boolean {
  const { free, spinWin, total } = view;
  const { config, cost } = terms;
  const was = before.withheld;
  const addsToBigWin = total + held > before.meter && isBigWin(total + held, cost);
  const reachesCap = addsToBigWin && total + held >= toHundredths(config.max_win);
  const isLastSpin = free !== null && free.number >= free.spins;
  switch (type) {
    case 'wins':
    case 'multiply':
      return was || Math.min(spinWin, total) >= BIG_WIN || reachesCap || (isLastSpin && addsToBigWin);
    case 'fullBoard':
    case 'settle':
      return was || addsToBigWin;
    // What a feature's end keeps back is counted up with the round's total, and not twice.
    case 'freeSpinsEnd':
    case 'respinsEnd':
      return was && isBigWin(total, cost);
    case 'board':
    case 'freeSpin':
    case 'retrigger':
    case 'freeSpinsStart':
    case 'respinsStart':
    case 'end':
      return false;
    default:
      return was || reachesCap;
  }
}

/** A jackpot's banner states its amount, unless that would give the whole of a big win away. */
function announced(event: RoundEvent): number {
  if (event.type !== 'wins') return 0;
  const jackpots = event.wins.filter(({ type }) => type === 'jackpot');
  const amount = jackpots.reduce((sum, win) => sum + win.amount, 0);
  return jackpots.length < event.wins.length && event.spinWin <= event.total && amount < event.spinWin
    ? amount
    : 0;
}

/** The readings for `view`, which `event` has just led to. */
export function readingsOf(before: Readings, event: RoundEvent, view: View, terms: Terms): Readings {
  const { config } = terms;
  const { spinWin, total, hold } = view;
  const coins = hold && event.type !== 'settle' ? hold.coins.flat() : [];
  const room = Math.max(0, toHundredths(config.max_win) - total);
  const held = Math.min(
    room,
    coins.reduce((sum, coin) => sum + worthOf(config, coin), 0),
  );
  if (isWithheld(before, event, view, held, terms)) {
    const isOver = event.type === 'freeSpinsEnd' || event.type === 'respinsEnd';
    const told = announced(event);
    return { plaque: isOver ? 0 : before.plaque + told, meter: before.meter + told, withheld: true };
  }
  return { plaque: Math.min(spinWin, total) + held, meter: total + held, withheld: false };
}
