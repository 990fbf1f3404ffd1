import type { Sound } from '../../mechanic/index.ts';

/** Cells are marked. */
export const SPOT_MARK: Sound = {
  name: 'spotMark',
  topLevel: 1,
  voices: [{ play: 'marble', notes: '5 8', octave: 5, length: 0.12, gain: 0.5 }],
};

/** Multipliers start or rise. Each doubling of the highest is a step up, and the high ones are heavier. */
export const SPOT_RISE: Sound = {
  name: 'spotRise',
  topLevel: 7,
  voices: [
    { play: 'bell', notes: '1 5 8', length: 0.2, gain: [0.5, 0.8] },
    { play: 'coin', notes: '8', at: 0.1, gain: 0.45 },
    { play: 'timpani', octave: 2, gain: [0.3, 0.7], rise: 0, from: 3 },
  ],
};
