import { RTP_GAP } from '../../engine/config/warnings/modes.ts';
import type { Game, Mode } from '../../engine/game.ts';

/** Rates are fractions. */
export interface Targets {
  rtp: number;
  /** How far the confirmed RTP may miss. */
  precision: number;
  hitRate?: number;
  featureRate?: number;
  /** The standard deviation of a round's payout, in units of its cost. */
  sigma?: number;
  /** The one mode to tune. Without it all are, and the two rates and σ are the base game's. */
  mode?: Mode | undefined;
}

/** The targets besides the RTP. New strips are built for them. */
export const SHAPES = ['hitRate', 'featureRate', 'sigma'] as const;
/** How far these may miss, as a part of the target. Counts are whole, so they move in steps. */
export const TOLERANCE = { hitRate: 0.1, featureRate: 0.15, sigma: 0.05 };
/** How far the RTP of another mode may lie from the base game's. */
export const BUY_GAP = RTP_GAP;

/**
 * The 95% intervals of the tuner's last reading and of the confirmation, as a part of `precision`. Both errors count
 * towards a miss, so at the whole precision one run in six would miss.
 */
export const READING_SHARE = 0.5;

/** Seeds from here up are tuning's, so a confirmation with a smaller one shares no rounds with it. */
export const FIRST_TUNING_SEED = 2 ** 48;

/** A game with algebra is tuned at least this closely. */
export const EXACT_PRECISION = 0.0001;

/** The spacing that a search for new strips starts from, unless it is given one. */
export const FIRST_SPACING = 0.4;

export type Target = 'rtp' | (typeof SHAPES)[number] | `${Mode}Rtp`;

export function missedTargets(targets: Targets, figures: Game['figures']): Target[] {
  const { mode = 'base' } = targets;
  const own = figures[mode];
  if (!own) return ['rtp'];
  // A buy is tuned by its price, which moves in steps.
  const allowed =
    own.featureRate === 1 && mode !== 'base' ? Math.max(targets.precision, BUY_GAP) : targets.precision;
  const missed: Target[] = Math.abs(own.rtp - targets.rtp) > allowed ? ['rtp'] : [];
  for (const figure of SHAPES) {
    const target = targets[figure];
    if (target && Math.abs(own[figure] / target - 1) > TOLERANCE[figure]) missed.push(figure);
  }
  for (const [name, other] of targets.mode ? [] : Object.entries(figures)) {
    if (other && Math.abs(other.rtp - own.rtp) > BUY_GAP) missed.push(`${name}Rtp`);
  }
  return missed;
}
