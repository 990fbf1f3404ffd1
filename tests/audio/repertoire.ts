import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Music } from '../../src/engine/config/music-schema.ts';
import type { CueName } from '../../src/store/cues.ts';

/** The music of each shipped game, by its id. */
export const MUSIC: Record<string, Music> = Object.fromEntries(
  readdirSync('assets/games').map((id) => [
    id,
    parse(readFileSync(`assets/games/${id}/theme.yaml`, 'utf8')).music,
  ]),
);

/** The cues that rise, each with the level at which it stops rising. */
export const RISING: Partial<Record<CueName, number>> = {
  ...{ reelStop: 10, trigger: 10, win: 10, burst: 10, land: 10, fly: 10, flip: 10, zap: 10 },
  ...{ add: 21, count: 21, lock: 21, tier: 5 },
};
export const FANFARES: CueName[] = ['feature', 'summary', 'jackpot', 'tier'];
export const CUES: CueName[] = [
  ...new Set([...Object.keys(RISING), ...FANFARES, 'spin', 'tease', 'smallWin', 'strike', 'reset', 'grow']),
];
