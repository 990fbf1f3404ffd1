import type { Round, RoundEvent } from './events.ts';
import type { Game, GameMath } from './game.ts';
import { checkMode } from './modes.ts';
import { statedUnit } from './money.ts';
import { CryptoRandom, type Random, SeededRandom } from './random.ts';
import { RepeatableRandom } from './repeatable-random.ts';
import { playRound } from './round.ts';
import { newRoundState } from './round-state.ts';
import type { Tally } from './tally.ts';

/** Deals the next round, with its events. */
export type Dealer = (mode?: string) => Round;

/** A seed's rounds come in blocks, each from its own stream, so that any worker can play any block. */
export const ROUNDS_PER_BLOCK = 50_000;

export function createDealer(game: Game, random: Random = new CryptoRandom()): Dealer {
  const draws = new RepeatableRandom(random);
  const round = newRoundState(game.math, draws);
  return (name = 'base') => {
    const { mode } = checkMode(game.math, name);
    // Played first with no events, a round without an end meets its limit before its events fill the memory.
    draws.forget();
    round.events = null;
    round.wins = null;
    playRound(round, mode);
    draws.rewind();
    const events: RoundEvent[] = [];
    round.events = events;
    round.wins = [];
    const { payout } = playRound(round, mode);
    return { ...statedUnit(round.unit), game: game.id, mode, mathHash: game.mathHash, payout, events };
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

/** Plays base rounds with no events, the same ones each time. Each tally is overwritten by the next. */
export function* trialRounds(math: GameMath): Generator<Tally, never> {
  const round = newRoundState(math, new SeededRandom(0));
  for (;;) yield playRound(round, 'base');
}
