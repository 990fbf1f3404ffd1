import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { openRound, playFeatures } from '../../engine/round.ts';
import { newRoundState, type RoundState } from '../../engine/round-state.ts';
import { GivenStops } from '../given-stops.ts';

/**
 * Plays the real rules from chosen stops, in two halves: the opening (the base spin or the purchase), and its features.
 * All other draws follow from `key` and `sample`, whatever came before.
 */
export interface SplitRound {
  readonly round: RoundState;
  readonly landing: Int32Array;
  /** Returns whether a feature follows. */
  open(key: number, sample: number): boolean;
  /** Plays the features of the last opening. Each `repeat`, counted from 0, plays them anew and independently. */
  finish(key: number, sample: number, repeat: number): void;
}

export function splitRound(math: GameMath, mode: Mode): SplitRound {
  const random = new GivenStops(openingOf(math, mode) === 'buy' ? 0 : math.board.reels);
  const round = newRoundState(math, random);
  const open: SplitRound['open'] = (key, sample) => {
    random.reseed(key, sample);
    random.given = 0;
    return openRound(round, mode);
  };
  return {
    round,
    landing: random.landing,
    open,
    finish(key, sample, repeat) {
      if (repeat > 0) {
        // Playing the opening again restores the tally, and also the board that a feature may start from.
        open(key, sample);
        random.reseed(key + repeat, sample);
      }
      playFeatures(round);
    },
  };
}
