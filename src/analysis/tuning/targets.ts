import type { Game } from '../../engine/game.ts';

/** Rates are fractions. */
export interface Targets {
  rtp: number;
  /** How far the RTP may miss, and half the width of the 95% interval that confirms it. */
  precision: number;
  hitRate?: number;
  featureRate?: number;
}

/** How far these may miss, as a part of the target. Counts are whole, so they move in steps. */
export const TOLERANCE = { hitRate: 0.1, featureRate: 0.15 };
/** How far the RTP of a purchase may lie from the base game's. */
export const BUY_GAP = 0.005;

/** A game with algebra is tuned at least this closely. */
export const EXACT_PRECISION = 0.0001;

/** The spacing that a search for new strips starts from, unless it is given one. */
export const FIRST_SPACING = 0.4;

export type Target = 'rtp' | 'hitRate' | 'featureRate' | 'buyRtp';

export function missedTargets(targets: Targets, { base, buy }: Game['figures']): Target[] {
  if (!base) return ['rtp'];
  const missed: Target[] = Math.abs(base.rtp - targets.rtp) > targets.precision ? ['rtp'] : [];
  for (const figure of ['hitRate', 'featureRate'] as const) {
    const target = targets[figure];
    if (target && Math.abs(base[figure] / target - 1) > TOLERANCE[figure]) missed.push(figure);
  }
  if (buy && Math.abs(buy.rtp - base.rtp) > BUY_GAP) missed.push('buyRtp');
  return missed;
}
