import type { Sound } from '../../mechanic/index.ts';

/** The wheel is thrown. */
export const THROW: Sound = {
  name: 'wheelThrow',
  topLevel: 0,
  voices: [
    { play: 'whoosh', length: 0.9, gain: 0.9 },
    { play: 'timpani', octave: 2, gain: 0.6 },
    { play: 'harp', notes: '1 3 5 8 10 12 15', length: 0.5, gain: 0.5 },
  ],
};

/** A peg passes the pointer, or the light a chest. It grows as they slow. */
export const TICK: Sound = {
  name: 'prizeTick',
  topLevel: 7,
  voices: [
    { play: 'click', notes: '5', gain: [0.6, 1.1], rise: 0 },
    { play: 'vibes', notes: '5', length: 0.12, gain: [0.1, 0.5] },
  ],
};

/** The chosen chest rattles. */
export const RATTLE: Sound = {
  name: 'rattle',
  topLevel: 0,
  voices: [
    { play: 'click', notes: '3 5', length: 0.6, every: 0.075, gain: 0.7, swell: 1.6 },
    { play: 'riser', length: 0.7, gain: 0.8 },
  ],
};

/** The prize is known. */
export const DEALT: Sound = {
  name: 'prizeDealt',
  topLevel: 0,
  voices: [
    { play: 'gong', octave: 3, gain: 0.5 },
    { play: 'brass', notes: '1+3+5 1+3+5 3+5+8 - - -', length: 0.9, gain: 0.7 },
    { play: 'chime', notes: '8 10 12 15', at: 0.25, gain: 0.55 },
  ],
};
