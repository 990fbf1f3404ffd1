import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOf, shapeOf } from './shape.mjs';

/** A script that leaves these flags out depends on what they default to. */
const LASTING_DEFAULTS = ['--port', '--host', '--db', '--seed', '--mode', '--count'];

/** Each command's flags, from its help: whether each takes no value, one or many. */
export function flagsOf(build) {
  const commands = [...build.run(['--help']).matchAll(/^ {2}([a-z][\w-]*) /gm)].map(([, name]) => name);
  const flags = (args) => {
    const entries = build
      .run([...args, '--help'])
      .split(/\n(?= {2}-)/)
      .slice(1);
    return Object.fromEntries(
      entries.map((entry) => {
        const [, short, flag, value = ''] = /^ {2}(?:(-\w), )?(--[\w-]+)(?: ([<[]\S+))?/.exec(entry);
        const initial = LASTING_DEFAULTS.includes(flag) && /\(default:\s+("[^"]*"|\d+)\)/.exec(entry)?.[1];
        const takes = value.includes('...') ? 'many' : value ? 'one' : 'none';
        return [flag, { takes, ...(short && { short }), ...(initial && { initial }) }];
      }),
    );
  };
  const named = commands.filter((name) => name !== 'help').map((name) => [name, flags([name])]);
  return { reelwright: flags([]), ...Object.fromEntries(named) };
}

/** Groups of commands that end by themselves, run in the empty folder `cwd`. Measurements give only their keys. */
export function commandsOf(build, games, cwd) {
  const [fruits, ember] = ['classic-fruits-3x3', 'ember-vault'].map((id) => join(games, id));
  const run = (line, ...paths) => {
    const [command, ...flags] = line.split(' ');
    return build.run([command, ...paths, ...flags], cwd);
  };
  const lines = (...args) =>
    run(...args)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const rounds = (...args) =>
    lines(...args).map(({ events, ...round }) => ({
      ...round,
      events: events.map(({ type }) => type).join(),
    }));
  const keys = (line, ...paths) => shapeOf(JSON.parse(run(`${line} --json`, ...paths)));
  const written = (line, folder, ...paths) => {
    run(line, ...paths);
    return setOf(readdirSync(join(cwd, folder)));
  };
  const failure = (line) => {
    try {
      return run(line);
    } catch ({ status, stdout, stderr }) {
      return { status, stdout, explained: stderr.length > 0 };
    }
  };
  const quick = '--seed 2 --workers 1';
  const rough = `${quick} --precision 20 --buy-precision 20 --search-limit 1000`;
  const inspecting = () => ({
    failure: failure('config no-such-game'),
    rounds: rounds('rounds --seed 5 --count 3 --mode buy', ember),
    byId: rounds('rounds classic-fruits-3x3 --seed 5 --scenario big-win'),
    searched: rounds('rounds --seed 5 --pays 2-100 --with multi-line --search-limit 100000', fruits),
    stops: lines('rounds --stops 3,14,15', fruits),
    config: keys('config', fruits),
    check: keys('check', join(games, 'crown-of-storms')),
  });
  const measuring = () => ({
    exact: keys('exact', fruits),
    simulate: keys(`simulate --rounds 1000 --mode buy ${quick}`, ember),
    compare: keys(`compare --blocks 100 --mode base ${quick}`, fruits, fruits),
    par: keys(`par --rounds 10000 ${quick}`, fruits),
    parFiles: written(`par --rounds 10000 ${quick} --out par.html par.csv par.json`, '.', fruits),
    parFile: shapeOf(JSON.parse(readFileSync(join(cwd, 'par.json'), 'utf8'))),
  });
  const making = () => ({
    new: written('new mine --from classic-fruits-3x3 --no-art', 'mine'),
    measure: keys(`measure mine ${rough}`),
    tune: keys(`tune --out tuned --rtp 95 --swaps-only ${rough}`, fruits),
  });
  const publishing = () => ({
    export: written('export --stake published --books 1000 --seed 2', 'published', ember),
    books: setOf(
      Object.keys(
        lines(
          'books published/books_base.jsonl.zst --config published/reelwright-config.json --mode base',
        )[0],
      ),
    ),
  });
  return { inspecting, measuring, making, publishing };
}
