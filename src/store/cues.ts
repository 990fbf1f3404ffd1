import type { Sound } from '../engine/config/sound-schema.ts';

/**
 * The moments of any game that have a sound, each with the level above which it sounds the same.
 * The stage raises them as it plays, and never on a seek or a skip.
 */
export const TOP_LEVELS = {
  spin: 0,
  drop: 0,
  reelStop: 10,
  land: 10,
  trigger: 10,
  wild: 10,
  tease: 5,
  smallWin: 10,
  win: 10,
  fly: 10,
  add: 21,
  strike: 3,
  feature: 0,
  transition: 0,
  reveal: 0,
  summary: 0,
  tier: 5,
  count: 21,
  total: 5,
  prize: 3,
};

export type { Sound };
export type CueName = keyof typeof TOP_LEVELS;

export interface Cue {
  name: string;
  /** From 0, rising through a chain or a run of landings. */
  level: number;
  /** Set for a mechanic's cue. */
  sound?: Sound;
}

/** How much faster the picture and its cues run in turbo. */
export const TURBO = 2.2;
