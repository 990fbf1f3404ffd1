import type { Game } from './game.ts';
import { GameError } from './game-error.ts';
import { checkMode, openingOf } from './modes.ts';
import { SeededRandom } from './random.ts';
import { playRound } from './round.ts';
import { newRoundState } from './round-state.ts';
import { checkScenario } from './scenarios.ts';

export interface ScenarioSearch {
  /** The seed to search upwards from. */
  from?: number;
  mode?: string;
  /** How many seeds in a row may miss before the search gives up. */
  limit?: number;
}

/** Base rounds are cheap and a bought feature is not, so the default limit is by mode. */
const LIMIT = { base: 100_000_000, buy: 2_000_000 };
const BREATH = { base: 100_000, buy: 2_000 };

/**
 * Yields seeds whose first round fits the scenario: those stored with the game, then searched ones.
 * Between them it yields `undefined` now and then, so that a page can stay responsive.
 */
export function* scenarioSeeds(
  game: Game,
  name: string,
  search: ScenarioSearch = {},
): Generator<number | undefined, never> {
  const fits = checkScenario(game.math, name);
  const { mode } = checkMode(game.math, search.mode ?? 'base');
  const opening = openingOf(game.math, mode);
  const { from = 0, limit = LIMIT[opening] } = search;
  const random = new SeededRandom(from);
  const state = newRoundState(game.math, random);
  const matches = (seed: number): boolean => {
    random.reseed(seed);
    return fits(playRound(state, mode));
  };

  const stored = (game.seeds[name] ?? []).filter(matches);
  const first = from % Math.max(1, stored.length);
  yield* [...stored.slice(first), ...stored.slice(0, first)];

  for (let seed = from, misses = 0; misses < limit; seed = (seed + 1) % Number.MAX_SAFE_INTEGER) {
    if (matches(seed) && !stored.includes(seed)) {
      misses = 0;
      yield seed;
    } else if (++misses % BREATH[opening] === 0) {
      yield undefined;
    }
  }
  throw new GameError(
    `Scenario "${name}" was not found in ${limit.toLocaleString('en')} rounds of this math.`,
  );
}

/** The first seed whose first round fits the scenario. */
export function findScenario(game: Game, name: string, search: ScenarioSearch = {}): number {
  const seeds = scenarioSeeds(game, name, search);
  for (;;) {
    const { value } = seeds.next();
    if (value !== undefined) return value;
  }
}
