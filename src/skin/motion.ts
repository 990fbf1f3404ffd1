import type { AmbientLayer, BigWin } from '../engine/config/motion-schema.ts';
import type { Theme } from '../engine/config/theme-schema.ts';

// What a theme says of motion, or the default where it says nothing.

/** Least first. */
export const BIG_WIN_COLORS: Record<BigWin, string> = {
  big: '#ffc02e',
  super: '#38d9ff',
  mega: '#4dff7a',
  epic: '#e05cff',
  legendary: '#ff4438',
  max: '#ffe14d',
};
export const BIG_WIN_NAMES = Object.keys(BIG_WIN_COLORS) as BigWin[];

/** From the top prize down. */
const PRIZE_COLORS = ['#ff7a66', '#dca0ff', '#7cc8ff', '#86f59a', '#ffe066'];

export function ambientOf({ ambient }: Theme, glow: string): AmbientLayer[] {
  return (
    ambient ?? [
      { motion: 'rise', color: glow, light: true, opacity: 0.7, size: 5, period: 16, count: 18 },
      { motion: 'twinkle', picture: 'sparkle', light: true, size: 3, period: 4, count: 10 },
    ]
  );
}

export function bigWinColor({ banners }: Theme, tier: BigWin): string {
  return banners?.[tier] ?? BIG_WIN_COLORS[tier];
}

/** The colour of a tier of the prize ladder. `rank` is 0 for the top one. */
export function prizeColor({ prizes = {} }: Theme, name: string, rank: number): string {
  return (Object.hasOwn(prizes, name) ? prizes[name] : PRIZE_COLORS[rank]) ?? '#ffffff';
}
