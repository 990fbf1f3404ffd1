import type { Sound } from '../../mechanic/index.ts';

/** A cash symbol lands. Each further one is a step higher. */
export const CASH: Sound = {
  name: 'cash',
  topLevel: 10,
  voices: [{ play: 'coin', notes: '8 12', gain: 1.1 }],
};

/** A collector lands. */
export const COLLECTOR: Sound = {
  name: 'collector',
  topLevel: 10,
  voices: [
    { play: 'drum', octave: 2, gain: 0.6, rise: 0 },
    { play: 'chime', notes: '5 8', length: 0.2, gain: 0.7 },
  ],
};

/** A value drops into a collector. Each further one is a step higher. */
export const COLLECTED: Sound = {
  name: 'collected',
  topLevel: 14,
  voices: [
    { play: 'coin', notes: '5', gain: 1.2 },
    { play: 'clink', notes: '8 12', octave: 5, gain: 0.5 },
  ],
};

/** A collector takes its place on the trail. The nearer the step, the higher. */
export const TRAIL: Sound = {
  name: 'trail',
  topLevel: 7,
  voices: [
    { play: 'chime', notes: '5+8', length: 0.25, gain: 0.8 },
    { play: 'drum', octave: 2, gain: 0.5, rise: 0 },
  ],
};

/** Light runs along the trail, and strikes its step after 0.6 s. Each further step is higher. */
export const TRAIL_STEP: Sound = {
  name: 'trailStep',
  topLevel: 4,
  voices: [
    { play: 'riser', length: 0.58, gain: 0.8 },
    { play: 'timpani', octave: 2, at: 0.6, gain: 0.8, rise: 0 },
    { play: 'brass', notes: '1+3+5 3+5+8 5+8+10 - -', at: 0.6, length: 0.9, gain: 0.6 },
    { play: 'clink', notes: '8 12 10', octave: 5, at: 0.6, length: 0.9, every: 0.08, loose: true, gain: 0.5 },
  ],
};
