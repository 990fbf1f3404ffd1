import type { Sound } from '../../mechanic/index.ts';

/** Winners burst. It rises through a chain. */
export const BURST: Sound = {
  name: 'burst',
  topLevel: 10,
  voices: [
    { play: 'snare', gain: 0.6 },
    { play: 'coin', notes: '10 12 15', length: 0.08, gain: 0.85 },
  ],
};
