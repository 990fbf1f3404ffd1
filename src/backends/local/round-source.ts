import { createDealer, seededDealer } from '../../engine/dealer.ts';
import type { Round } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import { scenarioSeeds } from '../../engine/scenario-search.ts';

export interface Forcing {
  seed?: number | undefined;
  /** The next base spin deals this scenario. */
  scenario?: string | undefined;
}

export type RoundSource = (mode: string) => Round;

/** Deals at random, unless a seed or a scenario is given. Rejects if the scenario is unknown or cannot be found. */
export async function roundSource(game: Game, { seed, scenario }: Forcing = {}): Promise<RoundSource> {
  const deal = seed === undefined ? createDealer(game) : seededDealer(game, seed);
  let forced = scenario === undefined ? undefined : await scenarioRound(game, scenario, seed);
  return (mode) => {
    if (forced?.mode !== mode) return deal(mode);
    const round = forced;
    forced = undefined;
    return round;
  };
}

/** A page gives up sooner than the command line does. */
const SEARCH_LIMIT = 20_000_000;

async function scenarioRound(game: Game, name: string, from: number | undefined): Promise<Round> {
  const seeds = scenarioSeeds(game, name, { from, limit: SEARCH_LIMIT });
  for (;;) {
    const { value } = seeds.next();
    if (value !== undefined) return seededDealer(game, value)();
    await new Promise((resume) => setTimeout(resume));
  }
}
