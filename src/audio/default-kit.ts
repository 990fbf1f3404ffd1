import type { Voice } from '../engine/config/sound-schema.ts';
import type { CueName } from '../store/cues.ts';

/** A small orchestra, which plays each cue that a theme leaves out. */
export const DEFAULT_KIT: Record<CueName, Voice[]> = {
  spin: [
    { play: 'click', notes: '5', octave: 3, gain: 0.9 },
    { play: 'whoosh', length: 0.35, gain: 1.05 },
    { play: 'harp', notes: '5 6 8 9', octave: 3, length: 0.16, gain: 0.3 },
  ],
  drop: [
    { play: 'whoosh', length: 0.25, gain: 0.85 },
    { play: 'harp', notes: '8 6 5 3', length: 0.16, gain: 0.25 },
  ],
  reelStop: [
    { play: 'drum', octave: 2, gain: 0.5, rise: 0 },
    { play: 'knock', notes: '5', gain: 0.95 },
  ],
  land: [
    { play: 'drum', octave: 2, gain: 0.35, rise: 0 },
    { play: 'knock', notes: '8', gain: 0.85 },
  ],
  trigger: [
    { play: 'bell', notes: '8' },
    { play: 'brass', length: 0.2, gain: 0.7 },
    { play: 'timpani', octave: 2, gain: 0.4, rise: 0 },
  ],
  wild: [{ play: 'vibes', notes: '1 5 8', gain: 0.6 }],
  tease: [
    { play: 'riser', notes: '5', length: 0.95, gain: 0.9, rise: 2 },
    { play: 'harp', notes: '1 2 3 4 5 6 7 8', length: 0.95, gain: 0.25, swell: 2, rise: 2 },
  ],
  smallWin: [{ play: 'vibes', notes: '5', gain: 0.6 }],
  win: [
    { play: 'chime', notes: '5 8 10 12', gain: 0.55 },
    { play: 'harp', octave: 3, gain: 0.55 },
  ],
  fly: [
    { play: 'whoosh', length: 0.25, gain: 0.85 },
    { play: 'flute', notes: '8', length: 0.12, gain: 0.85 },
  ],
  add: [
    { play: 'coin', notes: '5', gain: 1.05 },
    { play: 'vibes', notes: '5', gain: 0.5 },
  ],
  strike: [
    { play: 'thunder', gain: [0.55, 1.35] },
    { play: 'timpani', octave: 2, gain: 0.8, rise: 0 },
    { play: 'brass', notes: '1+3+5', length: [0.2, 0.6], gain: 1.1, rise: 2 },
  ],
  feature: [
    { play: 'brass', notes: '1+4+6 2+5+7 3+5+8 - -', length: 1, gain: 0.85 },
    { play: 'chime', notes: '8 10 12 15', at: 0.4, gain: 0.6 },
    { play: 'cymbal', at: 0.4, gain: 0.85 },
  ],
  transition: [
    { play: 'riser', length: 0.55, gain: 1.1 },
    { play: 'timpani', octave: 2, at: 0.55, gain: 1.1 },
    { play: 'cymbal', at: 0.55, gain: 1.1 },
  ],
  reveal: [{ play: 'harp', notes: '1 3 5 8 10 12 15', length: 0.45, gain: 0.45 }],
  summary: [
    { play: 'brass', notes: '1+4+6 1+3+5 -', length: 1.1, gain: 0.8 },
    { play: 'chime', notes: '1 3 5 8 10', length: 0.45, gain: 0.55 },
  ],
  tier: [
    { play: 'brass', notes: '2+5+7 3+5+8 - - -', length: [1, 3.6], gain: [0.6, 1], rise: 1 },
    {
      play: 'coin',
      notes: '8 12 10 15 13',
      octave: 5,
      length: [1, 3.8],
      every: 0.09,
      gain: 0.5,
      loose: true,
      rise: 1,
    },
    { play: 'timpani', notes: '5 8', octave: 1, length: [0.4, 1.44], gain: 0.6, rise: 1 },
    { play: 'cymbal', from: 1 },
    { play: 'chime', notes: '8 10 12 15', length: [1, 3.6], every: 0.24, gain: 0.7, rise: 1, from: 2 },
    { play: 'brass', notes: '5 8 - - -', octave: 2, length: [1, 3.6], rise: 1, from: 3 },
    { play: 'thunder', length: 1, gain: 0.7, from: 4 },
    { play: 'chant', notes: '8+12+15', at: 1.2, length: 2.5, rise: 1, from: 5 },
  ],
  count: [{ play: 'coin', notes: '8', gain: 1.05 }],
  total: [
    { play: 'brass', notes: '1+5+8', length: [0.2, 0.8], gain: 1.4, rise: 1 },
    { play: 'timpani', octave: 2, gain: [0.55, 1.25], rise: 1 },
    { play: 'cymbal', gain: 1.4 },
  ],
  prize: [
    { play: 'brass', notes: '1+4+6 2+5+7 3+5+8 - - -', length: [1.3, 2.9], gain: [0.6, 1], rise: 2 },
    { play: 'bell', notes: '8 10 12 15', length: [1.2, 2.9], every: 0.16, gain: 0.6, rise: 2 },
    { play: 'cymbal', from: 1 },
    { play: 'timpani', notes: '4 5 1 . . .', octave: 2, length: [1.3, 2.9], gain: 0.6, rise: 2, from: 2 },
    { play: 'thunder', length: 1, from: 3 },
  ],
};
