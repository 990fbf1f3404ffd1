import type { SeedsFile } from '../engine/config/records-schema.ts';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { SeededRandom } from '../engine/random.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';
import { scenarioSeeds } from '../engine/scenario-search.ts';
import { scenariosOf } from '../engine/scenarios.ts';

/** A page finds anything commoner than this by itself, with no wait. */
const RARE = 1 / 2000;
const SURVEY_ROUNDS = 400_000;
const SEEDS_KEPT = 3;

/** The scenarios that a page would be slow to find. */
export function rareScenarios({ math }: Pick<Game, 'math'>): string[] {
  const state = newRoundState(math, new SeededRandom(0));
  const survey = [...scenariosOf(math)].map(([name, fits]) => ({ name, fits, seen: 0 }));
  for (let round = 0; round < SURVEY_ROUNDS; round++) {
    const tally = playRound(state, 'base');
    for (const scenario of survey) if (scenario.fits(tally)) scenario.seen++;
  }
  return survey.filter(({ seen }) => seen < RARE * SURVEY_ROUNDS).map(({ name }) => name);
}

/** Whether the exact figures say that a search of this length would most likely fail. */
function capIsOutOfReach({ figures: { base }, math }: Game, limit = Number.POSITIVE_INFINITY): boolean {
  return base?.method === 'exact' && (base.maxWin < math.cap || base.maxWinRate < 1 / (4 * limit));
}

/** The content of `scenarios.json`, and the scenarios that `limit` seeds in a row did not deal. */
export function findRareSeeds(
  game: Game,
  limit?: number,
  onSearch?: (scenario: string) => void,
): { file: SeedsFile; missing: string[] } {
  const file: SeedsFile = { format: 1, mathHash: game.mathHash, seeds: {} };
  const missing: string[] = [];
  for (const name of rareScenarios(game)) {
    const isHopeless = name === 'max-win' && capIsOutOfReach(game, limit);
    if (!isHopeless) onSearch?.(name);
    const seeds = isHopeless ? [] : firstSeeds({ ...game, seeds: {} }, name, limit);
    if (seeds.length > 0) file.seeds[name] = seeds;
    else missing.push(name);
  }
  return { file, missing };
}

function firstSeeds(game: Game, name: string, limit: number | undefined): number[] {
  const seeds: number[] = [];
  try {
    for (const seed of scenarioSeeds(game, name, { limit })) {
      if (seed !== undefined && seeds.push(seed) === SEEDS_KEPT) break;
    }
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
  return seeds;
}
