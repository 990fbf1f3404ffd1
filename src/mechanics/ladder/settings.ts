import * as z from 'zod/mini';
import { type MathFile, wire } from '../../mechanic/rules.ts';

export const publicSchema = z.union([
  /** The multiplier of a spin's first, second… board. The last holds on. */
  z.object({ steps: z.array(wire.whole).check(z.minLength(1)) }),
  /** From ×1, it rises by `step` without end. */
  z.object({ step: wire.whole, keep: z.boolean(), free_spins_only: z.boolean() }),
]);

/** A ladder as both its rules and its client read it. */
export type Ladder = z.infer<typeof publicSchema>;

export function ladderOf({ features }: MathFile): Ladder | undefined {
  const ladder = typeof features?.tumble === 'object' ? features.tumble.ladder : undefined;
  if (!ladder || Array.isArray(ladder)) return ladder && { steps: ladder };
  const { step = 1, keep = false, freeSpinsOnly = false } = ladder;
  return { step, keep: keep && features?.freeSpins !== undefined, free_spins_only: freeSpinsOnly };
}
