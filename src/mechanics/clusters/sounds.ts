import type { Sound } from '../../mechanic/index.ts';

/** A cluster's outline closes round it. A larger one runs higher and fuller. */
export const CLUSTER: Sound = {
  name: 'cluster',
  topLevel: 5,
  voices: [
    { play: 'harp', notes: '1 3 5 8', octave: 5, length: 0.22, gain: [0.45, 0.75] },
    { play: 'bell', notes: '12', at: 0.22, gain: [0.3, 0.6], from: 2 },
  ],
};
