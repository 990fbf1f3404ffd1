import type { Round, RoundEvent } from './events.ts';
import type { Game } from './game.ts';
import { newPlay } from './play.ts';
import { CryptoRandom, type Random, SeededRandom } from './random.ts';
import { RepeatableRandom } from './repeatable-random.ts';
import { checkMode, playRound } from './round.ts';
import { compileRules } from './rules.ts';

/** Deals the next round, with its events. */
export type Dealer = (mode?: string) => Round;

/** A seed's rounds come in blocks, each from its own stream, so that any worker can play any block. */
export const ROUNDS_PER_BLOCK = 50_000;

export function createDealer(game: Game, random: Random = new CryptoRandom()): Dealer {
  const draws = new RepeatableRandom(random);
  const play = newPlay(compileRules(game.math), draws);
  const canRunAway = game.math.features?.tumble || game.math.features?.freeSpins;
  return (name = 'base') => {
    const { mode } = checkMode(game.math, name);
    draws.forget();
    if (canRunAway) {
      // Played once with no events, a round without an end meets its limit before its events fill the memory.
      play.events = null;
      play.wins = null;
      playRound(play, mode);
      draws.rewind();
    }
    const events: RoundEvent[] = [];
    play.events = events;
    play.wins = [];
    const { payout } = playRound(play, mode);
    return { game: game.id, mode, mathHash: game.mathHash, payout, events };
  };
}

/** The rounds of a seed: the same ones that the simulator plays for it. */
export function seededDealer(game: Game, seed: number): Dealer {
  const random = new SeededRandom(seed);
  const deal = createDealer(game, random);
  let dealt = 0;
  return (mode) => {
    if (dealt % ROUNDS_PER_BLOCK === 0) random.reseed(seed, dealt / ROUNDS_PER_BLOCK);
    const round = deal(mode);
    dealt++;
    return round;
  };
}
