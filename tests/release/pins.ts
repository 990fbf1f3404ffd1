import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildAt } from './probes/build.mjs';

const FOLDER = fileURLToPath(new URL('pins', import.meta.url));

/** This checkout's build. */
export const build = buildAt(fileURLToPath(new URL('../..', import.meta.url)));

/** Every release that scripts/pin-release.mjs has recorded. */
export const PINS = readdirSync(FOLDER).map((name) => {
  const path = (...parts) => join(FOLDER, name, ...parts);
  const text = (file) => readFileSync(path(file), 'utf8');
  return { name, path, text, json: (file) => JSON.parse(text(file)) };
});
