import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Tally } from '../../engine/tally.ts';
import { countedRound } from './counted-round.ts';
import { playedRound } from './played-round.ts';

export interface BulkRandom extends Random {
  /** Draws a stop for each strip's length, as `below` would in turn. */
  belowEach(lengths: Int32Array, stops: Int32Array): void;
}

/**
 * Plays rounds for their payouts alone, in two halves: the opening (the base spin or the purchase), and its sequels
 * (features and respins). It draws the same numbers as real play, and pays the same.
 */
export interface SplitRound {
  /** Whether it goes by the mechanics' `countRules`, which is several times faster than by their hooks. */
  readonly isCounted: boolean;
  readonly tally: Pick<Tally, 'payout' | 'feature'>;
  /** Returns whether a sequel follows. With a `landing`, the base spin takes those stops, and may draw less than in play. */
  open(landing?: Int32Array): boolean;
  /** Stands in for what the base spin just played has paid: it has the same mean, and as little variance as the mechanics allow. */
  meanPayout(): number;
  /** What the cap took off that spin's win. */
  cut(): number;
  /** Plays the sequels of the opening just played. */
  finish(): void;
  /**
   * The same, but it may draw more, and returns the sequels' luck. That is an amount whose mean is exactly 0, and that
   * accounts for as much of their payout as the mechanics can tell.
   */
  finishWithLuck(): number;
}

/** The fastest way to play a mode that its mechanics offer. */
export function splitRound(game: GameMath, mode: Mode, random: BulkRandom): SplitRound {
  const math = mathInMode(game, mode);
  return countedRound(math, mode, random) ?? playedRound(math, mode, random);
}
