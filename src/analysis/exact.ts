import type { GameMath } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { rulesOf } from '../engine/registry.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';
import { EnumeratedStops } from './given-stops.ts';
import { addRound, emptySums, type Statistics, statistics } from './sums.ts';

export const MAX_STATES = 200_000_000;

/** Why a game cannot be enumerated, or undefined if it can. */
export function whyNotExact(math: GameMath): string | undefined {
  const drawing = rulesOf(math).flatMap(({ name, shortcuts, symbolRole }) =>
    shortcuts?.noDraws === true && !symbolRole ? [] : [name],
  );
  if (drawing.length > 0) return `its ${drawing.join(' and ')} draw more than the reel stops`;
  const states = stateCount(math);
  return states > MAX_STATES
    ? `its ${states.toLocaleString('en')} states are over the limit of ${MAX_STATES.toLocaleString('en')}`
    : undefined;
}

export function stateCount({ reels }: GameMath): number {
  return reels.base.reduce((product, strip) => product * strip.length, 1);
}

/** Plays every combination of stops once, through the rules that play uses. `rounds` is the number of states. */
export function exact(math: GameMath): Statistics {
  const reason = whyNotExact(math);
  if (reason) throw new GameError(`This game has no exact figures: ${reason}. Use "simulate".`);
  const lengths = math.reels.base.map((strip) => strip.length);
  const stops = new EnumeratedStops(lengths.length);
  const round = newRoundState(math, stops);
  const sums = emptySums();
  for (let state = stateCount(math) - 1; state >= 0; state--) {
    stops.enumerate(state, lengths);
    addRound(sums, playRound(round, 'base'));
  }
  return { ...statistics(sums, 1, round.tally.unit), standardError: 0 };
}
