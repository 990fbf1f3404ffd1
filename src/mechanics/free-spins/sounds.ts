import type { Sound } from '../../mechanic/index.ts';

/** More spins are won. */
export const RETRIGGER: Sound = {
  name: 'retrigger',
  topLevel: 0,
  voices: [
    { play: 'brass', notes: '2+5+7 3+5+8 -', length: 0.5, gain: 0.65 },
    { play: 'chime', notes: '8 12 15', gain: 0.65 },
  ],
};
