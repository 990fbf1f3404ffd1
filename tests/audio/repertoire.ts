import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { DEFAULT_MUSIC } from '../../src/audio/bed.ts';
import type { Soundtrack } from '../../src/audio/cue-notes.ts';
import * as clusters from '../../src/mechanics/clusters/sounds.ts';
import * as collect from '../../src/mechanics/collect/sounds.ts';
import * as expandingWilds from '../../src/mechanics/expanding-wilds/sounds.ts';
import * as freeSpins from '../../src/mechanics/free-spins/sounds.ts';
import * as heldWilds from '../../src/mechanics/held-wilds/sounds.ts';
import * as holdAndWin from '../../src/mechanics/hold-and-win/sounds.ts';
import * as ladder from '../../src/mechanics/ladder/sounds.ts';
import * as multipliers from '../../src/mechanics/multipliers/sounds.ts';
import * as mystery from '../../src/mechanics/mystery/sounds.ts';
import * as specialSymbol from '../../src/mechanics/special-symbol/sounds.ts';
import * as spots from '../../src/mechanics/spots/sounds.ts';
import * as tumble from '../../src/mechanics/tumble/sounds.ts';
import * as ways from '../../src/mechanics/ways/sounds.ts';
import * as wildMultipliers from '../../src/mechanics/wild-multipliers/sounds.ts';
import { TOP_LEVELS as CORE_LEVELS, type Cue, type Sound } from '../../src/store/cues.ts';

/** The music and the kit of each shipped game, by its id. */
export const GAMES: Record<string, Soundtrack> = Object.fromEntries(
  readdirSync('assets/games').map((id) => {
    const { music, sounds } = parse(readFileSync(`assets/games/${id}/theme.yaml`, 'utf8'));
    return [id, { music, sounds }];
  }),
);
export const KITS: Record<string, Soundtrack> = { ...GAMES, default: { music: DEFAULT_MUSIC } };

const MECHANIC_SOUNDS: Sound[] = [
  collect,
  expandingWilds,
  freeSpins,
  heldWilds,
  holdAndWin,
  ladder,
  clusters,
  spots,
  multipliers,
  mystery,
  specialSymbol,
  tumble,
  ways,
  wildMultipliers,
].flatMap(Object.values);
/** The top level of every cue: the core's, and those that mechanics bring. */
export const TOP_LEVELS: Record<string, number> = {
  ...CORE_LEVELS,
  ...Object.fromEntries(MECHANIC_SOUNDS.map(({ name, topLevel }) => [name, topLevel])),
};
export const CUES = Object.keys(TOP_LEVELS);

/** A cue as a shot raises it. */
export function cue(name: string, level = 0): Cue {
  return { name, level, sound: MECHANIC_SOUNDS.find((sound) => sound.name === name) };
}

export const FANFARES = ['feature', 'summary', 'prize', 'tier'];
