// How long `exact` and `tune` take, as whole commands. REELWRIGHT_SAMPLES names a folder whose `published` has more games.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const TARGET = 0.945;
const published = `${process.env.REELWRIGHT_SAMPLES ?? '../shared/samples'}/published`;

const foldersIn = (parent) =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .map((name) => join(parent, name))
    .filter((path) => existsSync(join(path, 'math.yaml')));

function timed(...args) {
  const started = performance.now();
  const output = execFileSync(process.execPath, ['dist/cli/main.js', ...args, '--json'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return { ...JSON.parse(output), seconds: ((performance.now() - started) / 1000).toFixed(2) };
}

function tuning(folder) {
  const out = mkdtempSync(join(tmpdir(), 'reelwright-'));
  try {
    const { modes, seconds } = timed('tune', folder, '--rtp', String(100 * TARGET), '--out', out);
    return `tune ${seconds} s, off by ${(100 * Math.abs(modes.base.rtp - TARGET)).toFixed(4)} points`;
  } finally {
    rmSync(out, { recursive: true });
  }
}

for (const folder of [...foldersIn('assets/templates'), ...foldersIn(published)]) {
  try {
    const { method, rtp, sigma, seconds } = timed('exact', folder);
    const figures = `${(100 * rtp).toFixed(6)}% by ${method} in ${seconds} s, ${sigma === null ? 'without' : 'with'} σ`;
    console.log(
      `${basename(folder).padEnd(20)}${figures}${method === 'algebra' ? `; ${tuning(folder)}` : ''}`,
    );
  } catch (error) {
    console.log(`${basename(folder).padEnd(20)}${error.stderr?.trim().split('\n').at(-1) ?? error.message}`);
  }
}
