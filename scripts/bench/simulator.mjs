// The simulator's speed on each shipped game and template, and how its memory and load time scale.
// REELWRIGHT_BASELINE names a script that takes BASE.csv FREE.csv ROUNDS, plays Crown of Storms and prints JSON
// with roundsPerSecond.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDealer, loadGame } from 'reelwright/engine';
import { median } from '../quantile.mjs';
import { builtRelease, RELEASE } from './release.mjs';

const ROUNDS = '10000000';
const TEMPLATE_ROUNDS = '2000000';
const RUNS = 5;
const BASELINE_GAME = 'crown-of-storms';
const baseline = process.env.REELWRIGHT_BASELINE ?? '../shared/tools/tumble-baseline.mjs';

const simulate = (game, rounds, workers, folder = '.') => [
  join(folder, 'dist/cli/main.js'),
  ...`simulate ${game} --rounds ${rounds} --workers ${workers} --json`.split(' '),
];
const speedOf = (args) =>
  JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' })).roundsPerSecond;
const millions = (speed) => `${(speed / 1e6).toFixed(2)}M rounds/s`;
const ratio = (value, other) => `${(value / other).toFixed(2)}×`;

/** The commands take turns, and each ratio is taken within a turn, since a shared machine's speed drifts. */
function compare(commands) {
  const turns = Array.from({ length: RUNS }, () => commands.map(speedOf));
  return commands.map((_, index) => ({
    speed: millions(median(turns.map((turn) => turn[index]))),
    overFirst: median(turns.map((turn) => turn[index] / turn[0])),
  }));
}

function peakMegabytes(rounds) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const args = ['--import', report, ...simulate(BASELINE_GAME, rounds, 1)];
  return (
    Number(spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr.trim().split('\n').at(-1)) / 1000
  );
}

function loadMilliseconds(times) {
  const read = (file) => readFileSync(`assets/games/${BASELINE_GAME}/${file}`, 'utf8');
  const strips = ['reels/base.csv', 'reels/free.csv'].map((file) => [file, read(file).repeat(times)]);
  const files = { 'math.yaml': read('math.yaml'), ...Object.fromEntries(strips) };
  const once = () => {
    const start = performance.now();
    createDealer(loadGame('bench', files));
    return performance.now() - start;
  };
  return Math.min(...Array.from({ length: 20 }, once));
}

for (const game of readdirSync('assets/games')) {
  const commands = [1, 2].map((workers) => simulate(game, ROUNDS, workers));
  commands.push(simulate(game, ROUNDS, 1, builtRelease()));
  const strips = ['base', 'free'].map((set) => `assets/games/${game}/reels/${set}.csv`);
  if (game === BASELINE_GAME && existsSync(baseline)) commands.push([baseline, ...strips, ROUNDS]);
  const [one, two, released, theirs] = compare(commands);
  console.log(`${game}\n  one worker   ${one.speed}`);
  console.log(`  two workers  ${two.speed}, ${ratio(two.overFirst, 1)} one worker`);
  console.log(`  ${RELEASE}      ${released.speed}; one worker is ${ratio(1, released.overFirst)} that`);
  if (theirs) console.log(`  baseline     ${theirs.speed}; one worker is ${ratio(1, theirs.overFirst)} that`);
  else if (game === BASELINE_GAME) console.log(`  baseline     skipped: there is no script at ${baseline}`);
}

for (const template of readdirSync('assets/templates')) {
  console.log(
    `${template.padEnd(20)}one worker ${compare([simulate(template, TEMPLATE_ROUNDS, 1)])[0].speed}`,
  );
}

const [few, many] = [5e6, 50e6].map(peakMegabytes);
console.log(`peak memory    ${few.toFixed(0)} MB for 5M rounds, ${ratio(many, few)} that for 50M`);
const [short, long] = [1, 10].map(loadMilliseconds);
console.log(`load time      ${short.toFixed(1)} ms, ${ratio(long, short)} that for strips ten times as long`);
