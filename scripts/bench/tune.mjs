// How long `tune` takes for games that algebra cannot solve, as whole commands on two threads.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RUNS = [
  ['crown-of-storms', '--rtp', '94'],
  ['ember-vault', '--rtp', '94'],
  ['crown-of-storms', '--rtp', '96', '--sigma', '15'],
];
/** Makes the command report the processor time of all its threads, which a busy machine changes less than the clock's. */
const TIMER = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.cpuUsage())));`)}`;

for (const args of RUNS) {
  const out = mkdtempSync(join(tmpdir(), 'reelwright-'));
  const command = ['dist/cli/main.js', 'tune', ...args, '--out', out, '--workers', '2', '--json'];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', TIMER, ...command], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - started) / 1000;
  rmSync(out, { recursive: true });
  const [result, cpu] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  if (!cpu) throw new Error(stderr);
  const { rtp, standardError, sigma } = result.modes.base;
  console.log(
    [
      `${args.join(' ').padEnd(38)}${seconds.toFixed(0)} s`,
      `${((cpu.user + cpu.system) / 1e6).toFixed(0)} s of processor`,
      `${(100 * rtp).toFixed(3)}% ± ${(196 * standardError).toFixed(3)}`,
      `σ ${sigma.toFixed(2)}`,
      `${result.changedStops} stops changed`,
      result.missed.length > 0 ? `missed ${result.missed.join(' and ')}` : 'met',
    ].join(', '),
  );
}
