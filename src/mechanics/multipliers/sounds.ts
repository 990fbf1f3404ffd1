import type { Sound } from '../../mechanic/index.ts';

/** A multiplier lands. A larger one is heavier. */
export const MULTIPLIER: Sound = {
  name: 'multiplier',
  topLevel: 3,
  voices: [
    { play: 'zap', notes: '5', gain: 1.2, rise: 2 },
    { play: 'timpani', octave: 2, gain: [0.25, 1.1], rise: 0 },
    { play: 'bell', notes: '8', gain: [0.5, 1.2], rise: 2 },
    { play: 'thunder', length: [0.1, 0.6], gain: [0.25, 1.2], from: 2 },
  ],
};
