import type { PublicConfig, View } from '../../mechanic/client.ts';

declare module '../../mechanic/client.ts' {
  interface View {
    /** The step in force, from 0. */
    ladder?: number;
  }
}

export function stepsIn({ features }: PublicConfig): readonly number[] {
  return features.ladder?.steps ?? [];
}

/** The step that the next tumble leads to. */
export function nextStep({ ladder = 0 }: View, config: PublicConfig): number {
  return Math.min(ladder + 1, stepsIn(config).length - 1);
}
