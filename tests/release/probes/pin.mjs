import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PINS_FOLDER = fileURLToPath(new URL('../pins', import.meta.url));

/** The files recorded from one release. */
export function pinNamed(name) {
  const path = (...parts) => join(PINS_FOLDER, name, ...parts);
  const text = (file) => readFileSync(path(file), 'utf8');
  return { name, path, text, json: (file) => JSON.parse(text(file)) };
}
