import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildAt } from './probes/build.mjs';
import { PINS_FOLDER, pinNamed } from './probes/pin.mjs';

/** This checkout's build. */
export const build = buildAt(fileURLToPath(new URL('../..', import.meta.url)));

/** Every release that scripts/pin-release.mjs has recorded. */
export const PINS = readdirSync(PINS_FOLDER).map(pinNamed);
