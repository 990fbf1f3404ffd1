import type { GameMath, Mode } from '../../engine/game.ts';
import { newPlay, type Play } from '../../engine/play.ts';
import { SeededRandom } from '../../engine/random.ts';
import { type FeatureName, openRound, playFeature } from '../../engine/round.ts';
import { compileRules } from '../../engine/rules.ts';

/** A round's first draws are its stops. This answers those from `landing`, and the rest at random. */
class GivenStops extends SeededRandom {
  readonly landing: Int32Array;
  given = 0;

  constructor(reels: number) {
    super(0);
    this.landing = new Int32Array(reels);
  }

  override below(bound: number): number {
    return this.given < this.landing.length ? (this.landing[this.given++] ?? 0) : super.below(bound);
  }
}

/** Plays the real rules from chosen stops. All other draws follow from `key` and `sample`, whatever came before. */
export interface Opener {
  readonly play: Play;
  readonly landing: Int32Array;
  open(key: number, sample: number): FeatureName | undefined;
  /** Plays the feature of the last opening. Each `repeat`, counted from 0, is another independent feature. */
  finish(feature: FeatureName, key: number, sample: number, repeat: number): void;
}

export function newOpener(math: GameMath, mode: Mode): Opener {
  const random = new GivenStops(mode === 'buy' ? 0 : math.board.reels);
  const play = newPlay(compileRules(math), random);
  const open: Opener['open'] = (key, sample) => {
    random.reseed(key, sample);
    random.given = 0;
    return openRound(play, mode);
  };
  return {
    play,
    landing: random.landing,
    open,
    finish(feature, key, sample, repeat) {
      if (repeat > 0) {
        // Playing the opening again restores the tally, and also the board that a feature may start from.
        open(key, sample);
        random.reseed(key + repeat, sample);
      }
      playFeature(play, feature, mode);
    },
  };
}
