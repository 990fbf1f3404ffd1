// Prints the simulator's speed on each shipped game. Usage: npm run bench [-- BASELINE.mjs]
// A baseline takes BASE.csv FREE.csv ROUNDS, plays Crown of Storms and prints JSON with roundsPerSecond.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const ROUNDS = '10000000';
const RUNS = 3;
const BASELINE_GAME = 'crown-of-storms';

const given = process.argv[2] ?? process.env.REELWRIGHT_BASELINE;
const baseline = given ?? '../shared/tools/tumble-baseline.mjs';
if (given && !existsSync(given)) {
  console.error(`There is no baseline script at ${given}.`);
  process.exit(1);
}

function speedOf(args) {
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }))
    .roundsPerSecond;
}

/** The commands take turns and each keeps its best run, so that other load on the machine favours none. */
function bestSpeeds(commands) {
  const runs = Array.from({ length: RUNS }, () => commands.map(speedOf));
  return commands.map((_, index) => Math.max(...runs.map((run) => run[index])));
}

const millions = (speed) => `${(speed / 1e6).toFixed(2)}M rounds/s`;
const ratio = (speed, other) => `${(speed / other).toFixed(2)}×`;

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, best of ${RUNS}`);
for (const game of readdirSync('assets/games').filter((id) => existsSync(`assets/games/${id}/math.yaml`))) {
  const simulate = ['dist/cli/main.js', 'simulate', game, '--rounds', ROUNDS, '--json', '--workers'];
  const commands = ['1', '2'].map((workers) => [...simulate, workers]);
  if (game === BASELINE_GAME && existsSync(baseline)) {
    commands.push([
      baseline,
      ...['base', 'free'].map((set) => `assets/games/${game}/reels/${set}.csv`),
      ROUNDS,
    ]);
  }
  const [one, two, theirs] = bestSpeeds(commands);
  console.log(`\n${game}\n  one worker   ${millions(one)}`);
  console.log(`  two workers  ${millions(two)}, ${ratio(two, one)} one worker`);
  if (theirs) console.log(`  baseline     ${millions(theirs)}; one worker is ${ratio(one, theirs)} that`);
}
