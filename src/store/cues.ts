import type { CueName } from '../engine/config/sound-schema.ts';

export type { CueName };

/**
 * The moments that have a sound, each with the level above which it sounds the same.
 * The stage raises them as it plays, and never on a seek or a skip.
 */
export const TOP_LEVELS: Record<CueName, number> = {
  spin: 0,
  drop: 0,
  reelStop: 10,
  land: 10,
  trigger: 10,
  wild: 10,
  coin: 14,
  multiplier: 3,
  tease: 5,
  smallWin: 10,
  win: 10,
  burst: 10,
  fly: 10,
  add: 21,
  strike: 3,
  feature: 0,
  transition: 0,
  reveal: 0,
  retrigger: 0,
  summary: 0,
  tier: 5,
  count: 21,
  total: 5,
  jackpot: 3,
  lock: 21,
  reset: 0,
  flip: 10,
  grow: 0,
  zap: 10,
};

export interface Cue {
  name: CueName;
  /** From 0, rising through a chain or a run of landings. */
  level: number;
}

/** How much faster the picture and its cues run in turbo. */
export const TURBO = 2.2;
