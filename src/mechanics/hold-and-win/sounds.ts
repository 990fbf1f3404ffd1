import type { Sound } from '../../mechanic/index.ts';

/** A coin lands on the reels. */
export const COIN: Sound = {
  name: 'coin',
  topLevel: 14,
  voices: [{ play: 'coin', notes: '8 12', gain: 1.5 }],
};

/** A coin locks. It rises with the coins on the board. */
export const LOCK: Sound = {
  name: 'lock',
  topLevel: 21,
  voices: [
    { play: 'anvil', gain: 1.5 },
    { play: 'drum', octave: 2, gain: 0.6, rise: 0 },
  ],
};

/** The counter goes back up. */
export const RESET: Sound = {
  name: 'reset',
  topLevel: 0,
  voices: [{ play: 'vibes', notes: '8 10 12', gain: 0.5 }],
};

/** A coin turns over. */
export const FLIP: Sound = {
  name: 'flip',
  topLevel: 10,
  voices: [
    { play: 'click', notes: '5', gain: 0.75 },
    { play: 'harp', notes: '8', at: 0.05, gain: 0.75 },
  ],
};

/** A row opens. */
export const GROW: Sound = {
  name: 'grow',
  topLevel: 0,
  voices: [
    { play: 'riser', length: 0.6, gain: 1.2 },
    { play: 'anvil', at: 0.6, gain: 1.2 },
    { play: 'timpani', octave: 2, at: 0.6, gain: 0.85 },
  ],
};

/** A token drops, or a bolt strikes a coin. */
export const ZAP: Sound = {
  name: 'zap',
  topLevel: 10,
  voices: [{ play: 'zap', notes: '5', gain: 1.4 }],
};
