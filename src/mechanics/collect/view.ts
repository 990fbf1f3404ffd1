import type { PublicConfig } from '../../mechanic/client.ts';
import type { Trail } from './events.ts';

export interface TrailView {
  /** The collectors on it. */
  count: number;
  /** The steps that it has reached. */
  steps: number;
}

declare module '../../mechanic/client.ts' {
  interface View {
    /** Set during free spins. */
    trail?: TrailView | undefined;
  }
}

export const EMPTY: TrailView = { count: 0, steps: 0 };

export function trailIn({ features }: PublicConfig): Trail | undefined {
  return features.collect?.trail;
}

export function multiplierAt(config: PublicConfig, reached: number): number {
  return (
    trailIn(config)
      ?.steps.slice(0, reached)
      .findLast(({ multiplier }) => multiplier)?.multiplier ?? 1
  );
}

export function hasMultipliers(config: PublicConfig): boolean {
  return multiplierAt(config, Number.POSITIVE_INFINITY) > 1;
}
