import type { Act, AmbientLayer, BigWin } from '../engine/config/motion-schema.ts';
import type { Theme } from '../engine/config/theme-schema.ts';
import type { PublicConfig } from '../engine/public-config.ts';

// What a theme says of motion, or the default where it says nothing.

export type Role = 'plain' | 'scatter' | 'wild' | 'coin' | 'multiplier';

const ACTS: Record<Role, Record<'win' | 'land', Act>> = {
  plain: { win: ['swell', 'shine'], land: [] },
  scatter: { win: ['swell', 'rays', 'shine'], land: ['slam', 'rings'] },
  wild: { win: ['beat', 'rays', 'shine'], land: ['swell', 'shine'] },
  coin: { win: ['flip', 'shine'], land: ['slam', 'sparks'] },
  multiplier: { win: ['swell', 'bolts'], land: ['swell', 'bolts'] },
};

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

/** From the top jackpot down. */
const JACKPOT_COLORS = ['#ff7a66', '#dca0ff', '#7cc8ff', '#86f59a', '#ffe066'];

export function roleOf(config: PublicConfig, id: string): Role {
  const { features, foreign, symbols } = config;
  if (id === features.hold_and_win?.symbol) return 'coin';
  if (symbols.some((symbol) => symbol.id === id && symbol.wild)) return 'wild';
  if (id === features.multipliers?.symbol || foreign?.multipliers.includes(id)) return 'multiplier';
  const isScatter = config.scatter_symbols.includes(id) || config.jackpot_symbols.includes(id);
  return isScatter || id === features.free_spins?.symbol ? 'scatter' : 'plain';
}

export function actOf({ symbols }: Theme, config: PublicConfig, id: string, when: 'win' | 'land'): Act {
  return symbols?.[id]?.[when] ?? ACTS[roleOf(config, id)][when];
}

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

/** `rank` is 0 for the top jackpot. */
export function jackpotColor({ jackpots = {} }: Theme, name: string, rank: number): string {
  return (Object.hasOwn(jackpots, name) ? jackpots[name] : JACKPOT_COLORS[rank]) ?? '#ffffff';
}
