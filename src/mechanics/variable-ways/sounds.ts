import type { Sound } from '../../mechanic/index.ts';

/** A reel multiplies the ways. The more there are so far, the higher it sounds. */
export const WAYS_COUNT: Sound = {
  name: 'waysCount',
  topLevel: 9,
  voices: [{ play: 'marble', notes: '1 5', octave: 5, length: 0.08, gain: [0.15, 0.4] }],
};

/** The last reel has landed, and the board is among the tallest. */
export const MANY_WAYS: Sound = {
  name: 'manyWays',
  topLevel: 0,
  voices: [
    { play: 'harp', notes: '1 3 5 8 10 12 15', length: 0.35, gain: 0.55 },
    { play: 'bell', notes: '15', at: 0.3, gain: 0.45 },
  ],
};
