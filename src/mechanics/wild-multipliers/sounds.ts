import type { Sound } from '../../mechanic/index.ts';

/** A wild gives its multiplier to a win. Each further wild is a step higher. */
export const WILD_MULTIPLIER: Sound = {
  name: 'wildMultiplier',
  topLevel: 4,
  voices: [
    { play: 'bell', notes: '5 8 12', length: 0.18, gain: 0.8 },
    { play: 'zap', notes: '8', gain: 0.7 },
  ],
};
