import { typedNumber } from '../parts/typed-number.ts';
import type { Sample } from '../work/measurement.ts';
import type { StudioState } from './state.ts';

const SEEDS = { least: 0, most: 2 ** 32, whole: true };

/** What the form under Figures says at this moment. Throws if its seed is no number. */
export function sampleOf({ sample: { mode, rounds, seed }, game }: StudioState): Sample {
  return { mode: game?.math.buy ? mode : 'base', rounds, seed: typedNumber('Seed', seed, SEEDS) };
}
