import type { GameMath } from '../engine/game.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';
import { stateCount } from './exact/methods.ts';
import { EnumeratedStops } from './given-stops.ts';
import { addRound, emptySums, type Statistics, statistics } from './sums.ts';

/** Plays every combination of stops once, through the rules that play uses. `rounds` is the number of states. */
export function enumerateRounds(math: GameMath): Statistics {
  const lengths = math.reels.base.map((strip) => strip.length);
  const stops = new EnumeratedStops(lengths.length);
  const round = newRoundState(math, stops);
  const sums = emptySums();
  for (let state = stateCount(math.reels.base) - 1; state >= 0; state--) {
    stops.enumerate(state, lengths);
    addRound(sums, playRound(round, 'base'));
  }
  return { ...statistics(sums, 1, round.tally.unit), standardError: 0 };
}
