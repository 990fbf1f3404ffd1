import type { Mechanic } from '../engine/config/mechanic.ts';
import { createDealer } from '../engine/dealer.ts';
import type { Round } from '../engine/events.ts';
import type { Game, GameMath, Mode } from '../engine/game.ts';
import { modesOf } from '../engine/modes.ts';
import { SeededRandom } from '../engine/random.ts';
import { registerRules } from '../engine/registry.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';
import { scenariosOf } from '../engine/scenarios.ts';

/** The first round of a seed, which `reelwright rounds` and the page can deal again. */
export interface Deal {
  seed: number;
  mode: Mode;
}

/** A mode that starts with a feature has far longer rounds. */
const SHARE_OF_BUYS = 0.1;
/** For each round that is checked, this many are searched for scenarios. */
const SEARCHED = 50;
const SEEDS_OF_A_SCENARIO = 2;

/** Rare kinds of round: the seeds stored with the game, and those that a short search finds. */
function scenarioSeeds({ math, seeds }: Game, limit: number): number[] {
  const random = new SeededRandom(0);
  const state = newRoundState(math, random);
  const wanted = [...scenariosOf(math)].map(([name, fits]) => ({
    fits,
    found: seeds[name]?.slice(0, SEEDS_OF_A_SCENARIO) ?? [],
  }));
  for (let seed = 0; seed < limit; seed++) {
    random.reseed(seed);
    const tally = playRound(state, 'base');
    for (const { fits, found } of wanted)
      if (found.length < SEEDS_OF_A_SCENARIO && fits(tally)) found.push(seed);
  }
  return wanted.flatMap(({ found }) => found);
}

export function dealsOf(game: Game, rounds: number): Deal[] {
  const upTo = (count: number): number[] => [...Array(Math.ceil(count)).keys()];
  return modesOf(game.math).flatMap(({ mode, feature }) => {
    const seeds =
      mode === 'base'
        ? new Set([...upTo(rounds), ...scenarioSeeds(game, rounds * SEARCHED)])
        : upTo(feature ? rounds * SHARE_OF_BUYS : rounds);
    return [...seeds].map((seed) => ({ seed, mode }));
  });
}

/** Deals as the page and the server do. */
export function dealerOf(game: Game): (deal: Deal) => Round {
  const random = new SeededRandom(0);
  const dealer = createDealer(game, random);
  return ({ seed, mode }) => {
    random.reseed(seed);
    return dealer(mode);
  };
}

/** Plays each deal once, and gives all that can be told of it. `nextDraw` shows whether as many numbers were drawn. */
export function playerOf(math: GameMath, isRecorded: boolean) {
  const random = new SeededRandom(0);
  const state = newRoundState(math, random);
  return ({ seed, mode }: Deal) => {
    random.reseed(seed);
    state.events = isRecorded ? [] : null;
    state.wins = isRecorded ? [] : null;
    const tally = { ...playRound(state, mode) };
    return { tally, nextDraw: random.below(2 ** 32), events: state.events };
  };
}

/** Calls `make` while the mechanic has these parts in place of its own. What `make` returns goes on playing with them. */
export function withParts<Made>(mechanic: Mechanic, parts: Partial<Mechanic>, make: () => Made): Made {
  registerRules({ ...mechanic, ...parts });
  try {
    return make();
  } finally {
    registerRules(mechanic);
  }
}
