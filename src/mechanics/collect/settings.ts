import type { MathFile } from '../../mechanic/rules.ts';
import type { CollectMath } from './schema.ts';

/** The feature in which the trail runs. */
export const FEATURE = 'freeSpins';

export function settingsOf({ features }: Pick<MathFile, 'features'>): CollectMath {
  if (!features?.collect) throw new Error('The game has no collector.');
  return features.collect;
}
