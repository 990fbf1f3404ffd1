import type { Sound } from '../../mechanic/index.ts';

/** The ladder goes up a step. It rises with the step, and the higher ones are heavier. */
export const CLIMB: Sound = {
  name: 'climb',
  topLevel: 7,
  voices: [
    { play: 'brass', notes: '1+5 3+8 -', length: 0.3, gain: [0.45, 0.8] },
    { play: 'chime', notes: '8 12', at: 0.1, gain: 0.5 },
    { play: 'timpani', octave: 2, at: 0.1, gain: [0.3, 0.7], rise: 0, from: 2 },
  ],
};
