import type { Sound } from '../../mechanic/index.ts';

/** A reel of a ways win lights up. Each is a note higher than the one before. */
export const WAYS: Sound = {
  name: 'ways',
  topLevel: 10,
  voices: [
    { play: 'harp', notes: '1+5', octave: 5, gain: 0.7 },
    { play: 'coin', notes: '8', gain: 0.4 },
  ],
};
