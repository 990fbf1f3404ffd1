import type { Sound } from '../../mechanic/index.ts';

/** A page of the book turns. It rises from page to page. */
export const PAGE: Sound = {
  name: 'page',
  topLevel: 10,
  voices: [
    { play: 'whoosh', length: 0.12, gain: 0.6, rise: 0 },
    { play: 'harp', notes: '5', gain: 0.7 },
  ],
};

/** The book stands open at the special symbol. */
export const CHOSEN: Sound = {
  name: 'chosen',
  topLevel: 0,
  voices: [
    { play: 'gong', octave: 3, gain: 0.6 },
    { play: 'brass', notes: '1+3+5 3+5+8 - -', length: 0.8, gain: 0.7 },
    { play: 'chime', notes: '8 10 12 15', at: 0.2, gain: 0.55 },
  ],
};

/** The special symbol covers a reel. It rises from reel to reel. */
export const SPREAD: Sound = {
  name: 'spread',
  topLevel: 7,
  voices: [
    { play: 'harp', notes: '1 3 5 8', length: 0.24, gain: 0.55 },
    { play: 'brass', notes: '1+5', at: 0.2, length: 0.25, gain: [0.55, 0.9] },
    { play: 'timpani', octave: 2, at: 0.2, gain: [0.4, 0.8], rise: 0 },
  ],
};
