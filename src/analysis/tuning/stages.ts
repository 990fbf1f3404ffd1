import type { GameMath, Mode } from '../../engine/game.ts';
import type { Statistics } from '../sums.ts';
import type { Gauge } from './gauge.ts';
import type { Knobs } from './knobs.ts';
import type { Targets } from './targets.ts';

export interface Tuning {
  math: GameMath;
  targets: Targets;
  seed: number;
  /** The spacing that the search starts from. Without one, the strips are not rebuilt, only swapped. */
  spacing?: number;
  /** Strips that swaps alone can bring to the targets are then not rebuilt. */
  keepsNearStrips?: boolean;
}

export type TuningStep =
  | { stage: `${string} strips`; knobs: Knobs; figures: Statistics; showsSigma?: boolean }
  | { stage: 'buy cost'; mode: Mode; cost: number; rtp: number }
  | { stage: 'weights'; name: string; tilt: number }
  | { stage: 'progress'; fraction: number }
  | { stage: 'reading' | 'volatility'; figures: Statistics }
  | { stage: 'swap'; left: number };

export type Report = (step: TuningStep) => void;

/** How near the search brings the RTP, as a part of the target. Swaps do the rest. */
export const ROUGH = 0.01;

/** An RTP within this part of its target needs no new strips. */
export const MODEST = 0.1;

export function firstKnobs({ spacing = 0 }: Tuning): Knobs {
  return { spacing, tilt: 0, peak: 0, triggers: 0 };
}

export function miss(value: number, target: number, tolerance: number): number {
  return Math.log(Math.max(value, target / 1000) / target) / tolerance;
}

/** The shortest reading there is: strips far from the target may have any variance, and deserve no more. */
export function roughly(gauge: Gauge, math: GameMath, mode: Mode): Promise<Statistics> {
  return gauge.read(math, mode, Number.POSITIVE_INFINITY);
}
