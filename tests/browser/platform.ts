import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

const release = existsSync('/etc/os-release') ? parseEnv(readFileSync('/etc/os-release', 'utf8')) : {};
const system = release.ID ? `${release.ID}-${release.VERSION_ID}` : process.platform;

/** Text is drawn by the system's font libraries, so each system has baselines of its own. */
export const BASELINES = `tests/browser/baselines/${system}-${process.arch}`;
