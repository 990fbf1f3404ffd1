import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { DEFAULT_MUSIC } from '../../src/audio/bed.ts';
import type { Soundtrack } from '../../src/audio/cue-notes.ts';
import { type CueName, TOP_LEVELS } from '../../src/store/cues.ts';

/** The music and the kit of each shipped game, by its id. */
export const GAMES: Record<string, Soundtrack> = Object.fromEntries(
  readdirSync('assets/games').map((id) => {
    const { music, sounds } = parse(readFileSync(`assets/games/${id}/theme.yaml`, 'utf8'));
    return [id, { music, sounds }];
  }),
);
export const KITS: Record<string, Soundtrack> = { ...GAMES, default: { music: DEFAULT_MUSIC } };

export const CUES = Object.keys(TOP_LEVELS) as CueName[];
export const FANFARES: CueName[] = ['feature', 'summary', 'jackpot', 'tier'];
