// How much sooner `measure` reaches a precision than plain sampling, in each mode of each shipped game and template.
// The time that a method needs is its variance times its CPU time. REELWRIGHT_BASELINE is as in simulator.mjs.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { median } from '../quantile.mjs';

const BASELINE_GAME = 'crown-of-storms';
const BASELINE_ROUNDS = 5e6;
const baseline = process.env.REELWRIGHT_BASELINE ?? '../shared/tools/tumble-baseline.mjs';

/** Each mode has a process of its own, as in `measure`, so that no other game has shaped the compiled code. */
function timesOf(folder, mode, seconds) {
  const args = ['scripts/bench/estimator-times.mjs', folder, mode, String(seconds)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

/** In seconds of CPU time. On a quiet machine the script's own clock is the fairer one, since it leaves out the start. */
function baselineRound(folder) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.cpuUsage().user))';
  const strips = ['base', 'free'].map((set) => `${folder}/reels/${set}.csv`);
  const args = ['--import', report, baseline, ...strips, String(BASELINE_ROUNDS)];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return Math.min(1 / JSON.parse(stdout).roundsPerSecond, Number(stderr) / 1e6 / BASELINE_ROUNDS);
}

const times = (ratio) => `${ratio.toFixed(1)}×`;

for (const parent of ['assets/games', 'assets/templates']) {
  for (const id of readdirSync(parent)) {
    const folder = `${parent}/${id}`;
    const { modes } = JSON.parse(readFileSync(`${folder}/figures.json`, 'utf8'));
    for (const [mode, { sigma, standardError }] of Object.entries(modes)) {
      const name = `${id}, ${mode}`.padEnd(28);
      if (standardError === 0) {
        console.log(`${name}exact`);
        continue;
      }
      const isBaseline = id === BASELINE_GAME && mode === 'base';
      const rounds = isBaseline && existsSync(baseline) ? [baselineRound(folder)] : [];
      const { pilot, effort, round } = timesOf(folder, mode, isBaseline ? 12 : 3);
      const seconds = effort * (1.96 / 0.001) ** 2;
      console.log(
        `${name}${times((sigma ** 2 * round) / effort)} simulate; ±0.1 in ${seconds.toFixed(0)} s, pilot ${pilot.toFixed(2)} s`,
      );
      if (rounds.length > 0) {
        rounds.push(baselineRound(folder), baselineRound(folder));
        console.log(`${''.padEnd(28)}${times((sigma ** 2 * median(rounds)) / effort)} the baseline`);
      } else if (isBaseline)
        console.log(`${''.padEnd(28)}baseline skipped: there is no script at ${baseline}`);
    }
  }
}
