import type { Sound } from '../../mechanic/index.ts';

/** Mystery symbols shiver for about half a second. The more there are, the higher. */
export const SHIVER: Sound = {
  name: 'shiver',
  topLevel: 3,
  voices: [
    { play: 'riser', length: 0.45, gain: 0.6 },
    { play: 'harp', notes: '5 6 5 6 5 6 7', length: 0.42, gain: 0.5 },
  ],
};

/** They open together. */
export const UNVEIL: Sound = {
  name: 'unveil',
  topLevel: 3,
  voices: [
    { play: 'timpani', octave: 2, gain: 0.6, rise: 0 },
    { play: 'chime', notes: '8+10+12', length: 0.5, gain: 0.7 },
  ],
};
