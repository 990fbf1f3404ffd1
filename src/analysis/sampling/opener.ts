import type { GameMath, Mode } from '../../engine/game.ts';
import { newPlay, type Play } from '../../engine/play.ts';
import { type FeatureName, openRound, playFeature } from '../../engine/round.ts';
import { compileRules } from '../../engine/rules.ts';
import { GivenStops } from '../given-stops.ts';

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
