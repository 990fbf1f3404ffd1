import { modesOf } from '../../engine/modes.ts';
import { typedNumber } from '../parts/typed-number.ts';
import type { Sample } from '../work/measurement.ts';
import type { StudioState } from './state.ts';

const SEEDS = { least: 0, most: 2 ** 32, whole: true };

/** What the form under Figures says at this moment. Throws if its seed is no number. */
export function sampleOf({ sample: { mode, rounds, seed }, game }: StudioState): Sample {
  const isKnown = game && modesOf(game.math).some((each) => each.mode === mode);
  return { mode: isKnown ? mode : 'base', rounds, seed: typedNumber('Seed', seed, SEEDS) };
}
