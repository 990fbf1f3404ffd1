import type { Sound } from '../../mechanic/index.ts';

/** A wild swells, and fills its reel after 0.6 s. Each further reel is a step higher. */
export const EXPAND: Sound = {
  name: 'expand',
  topLevel: 4,
  voices: [
    { play: 'riser', length: 0.58, gain: 0.7 },
    { play: 'harp', notes: '1 3 5 8 10 12', at: 0.2, length: 0.38, gain: 0.6 },
    { play: 'timpani', octave: 2, at: 0.6, gain: 0.7, rise: 0 },
    { play: 'chime', notes: '8+12', at: 0.6, length: 0.4, gain: 0.7 },
  ],
};
