import type { Sound } from '../../mechanic/index.ts';

/** A frame snaps shut round a wild, after 0.18 s. Each further one is a step higher. */
export const WILD_LOCK: Sound = {
  name: 'wildLock',
  topLevel: 4,
  voices: [
    { play: 'whoosh', length: 0.16, gain: 0.4, rise: 0 },
    { play: 'clunk', octave: 3, at: 0.18, gain: 0.7, rise: 0 },
    { play: 'bell', notes: '5+8', at: 0.18, length: 0.25, gain: 0.55 },
  ],
};

/** Wilds spring up, and come down on the next reel after 0.38 s. */
export const WILD_STEP: Sound = {
  name: 'wildStep',
  topLevel: 0,
  voices: [
    { play: 'harp', notes: '8 5 3', length: 0.3, gain: 0.55 },
    { play: 'knock', octave: 3, at: 0.38, gain: 0.8 },
    { play: 'timpani', octave: 2, at: 0.38, gain: 0.45 },
  ],
};

/** A respin is announced. Each further one is a step higher. */
export const WILD_RESPIN: Sound = {
  name: 'wildRespin',
  topLevel: 6,
  voices: [
    { play: 'brass', notes: '1+5 5+8 -', length: 0.36, gain: [0.55, 0.8] },
    { play: 'chime', notes: '8 12', at: 0.1, length: 0.2, gain: 0.5 },
  ],
};
