import type { PublicConfig, View } from '../../mechanic/client.ts';
import type { Ladder } from './settings.ts';
import { FEATURE, FLAT, isFreeSpinsOnly, isKept, lastStep } from './steps.ts';

declare module '../../mechanic/client.ts' {
  interface View {
    /** The step in force, from 0. */
    ladder?: number;
  }
}

export function ladderIn({ features }: PublicConfig): Ladder {
  return features.ladder ?? FLAT;
}

/** Whether tumbles raise it just now. */
export function isOn({ features }: View, config: PublicConfig): boolean {
  return features.includes(FEATURE) || !isFreeSpinsOnly(ladderIn(config));
}

/** The step that the next tumble leads to. */
export function nextStep(view: View, config: PublicConfig): number {
  return isOn(view, config) ? Math.min((view.ladder ?? 0) + 1, lastStep(ladderIn(config))) : 0;
}

/** The step on which the next spin starts. */
export function firstStep({ ladder = 0, features }: View, config: PublicConfig): number {
  return isKept(ladderIn(config)) && features.includes(FEATURE) ? ladder : 0;
}
