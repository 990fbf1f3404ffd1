import { existsSync, readFileSync } from 'node:fs';
import { ROOT } from './games.ts';

/** Captured output of other makers' software. It is not part of this repository, and tests skip without it. */
export const SAMPLES = process.env.REELWRIGHT_SAMPLES ?? `${ROOT}../shared/samples`;
export const NO_SAMPLES = !existsSync(SAMPLES);
if (NO_SAMPLES) console.log(`There are no samples in ${SAMPLES}, so the tests that need them are skipped.`);

export function sampleLines(path) {
  return readFileSync(`${SAMPLES}/${path}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
