import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const SEEDS = { base: 4000, buy: 2000 };
const BLOCK = 250;
const EDGE_SEEDS = [0, 1, 42, 2 ** 31, 2 ** 32, 2 ** 48, Number.MAX_SAFE_INTEGER];
/** A seed's rounds come from a new stream after every 50,000, so one seed is followed past that. */
const RUN = { seed: 1, rounds: 50_250, from: [0, 49_750, 50_000] };

export function readFolder(engine, folder) {
  const present = engine.GAME_FILES.filter((file) => existsSync(join(folder, file)));
  return Object.fromEntries(present.map((file) => [file, readFileSync(join(folder, file))]));
}

export function loadFolder(engine, folder) {
  return engine.loadGame(basename(folder), readFolder(engine, folder));
}

/** A digest of rounds that heeds neither the order of fields nor a field whose name `counts` refuses. */
function digest(rounds, counts) {
  const text = (value) => {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? `"${value}"` : value;
    let all = '';
    if (Array.isArray(value)) {
      for (const item of value) all += `${text(item)},`;
      return `[${all}]`;
    }
    const names = Object.keys(value);
    if (names.length > 1) names.sort();
    for (const name of names)
      if (value[name] !== undefined && counts(name)) all += `${name}:${text(value[name])},`;
    return `{${all}}`;
  };
  const hash = createHash('sha256');
  for (const round of rounds) hash.update(text(round));
  return hash.digest('hex').slice(0, 16);
}

/** Deals any seed's first round from one dealer, since making a dealer costs more than many rounds. */
function firstRounds(engine, game) {
  let random;
  const deal = engine.createDealer(game, { below: (bound) => random.below(bound) });
  return (seed, mode) => {
    random = new engine.SeededRandom(seed);
    return deal(mode);
  };
}

/** The first round of each seed in each mode, a long run of one seed, and each scenario's seed and round. */
export function dealtBy(engine, game, { modes, scenarios }, counts) {
  const first = firstRounds(engine, game);
  const digests = {};
  for (const mode of modes) {
    for (let from = 0; from < SEEDS[mode]; from += BLOCK) {
      const rounds = Array.from({ length: BLOCK }, (_, index) => first(from + index, mode));
      digests[`${mode}, seeds ${from} to ${from + BLOCK - 1}`] = digest(rounds, counts);
    }
    const seeded = EDGE_SEEDS.map((seed) => engine.seededDealer(game, seed));
    digests[`${mode}, seededDealer`] = digest(
      seeded.flatMap((deal) => [deal(mode), deal(), deal(mode)]),
      counts,
    );
  }

  const deal = engine.seededDealer(game, RUN.seed);
  for (let from = 0; from < RUN.rounds; from += BLOCK) {
    const rounds = Array.from({ length: BLOCK }, () => deal());
    if (RUN.from.includes(from))
      digests[`seed ${RUN.seed}, rounds ${from} to ${from + BLOCK - 1}`] = digest(rounds, counts);
  }

  for (const name of scenarios) {
    const seed = engine.findScenario(game, name);
    digests[`scenario ${name}`] = `seed ${seed}, ${digest([first(seed)], counts)}`;
  }
  return digests;
}
