import type { GameMath, Mode } from '../../engine/game.ts';
import type { BlockRunner } from '../blocks.ts';
import { enumerateRounds } from '../enumerate-rounds.ts';
import { roundsAreEnumerable, stateCount } from '../exact/methods.ts';
import { hasMeans } from '../exact/solve.ts';
import type { Statistics } from '../sums.ts';
import { algebraGauge } from './algebra-gauge.ts';
import { samplingGauge } from './sampling-gauge.ts';
import { type Swap, swapped } from './swaps.ts';

/** What a swap adds to the RTP of its mode. */
export interface Effect {
  mean: number;
  standardError: number;
}

/** How tuning measures. Every reading takes a seed of its own. `precision` is half a 95% interval. */
export interface Gauge {
  /** Whether a swap's effect is exact, and takes only milliseconds. */
  isAlgebra?: boolean;
  read(
    math: GameMath,
    mode: Mode,
    precision: number,
    onProgress?: (fraction: number) => void,
  ): Promise<Statistics>;
  /** The base game's σ. Its `precision` is a part of σ itself. */
  sigmaOf(math: GameMath, precision: number): Promise<number>;
  /** A gauge that samples plays so many `blocks` for it. */
  effectOf(math: GameMath, swap: Swap, blocks: number): Promise<Effect>;
}

const QUICK_STATES = 2_000_000;

/** The best gauge that the game allows. */
export function newGauge(game: GameMath, seed: number, run: BlockRunner): Gauge {
  const sampling = samplingGauge(seed, run);
  if (hasMeans(game)) return algebraGauge(game, sampling, run);
  if (roundsAreEnumerable(game) && stateCount(game.reels.base) <= QUICK_STATES) return enumerationGauge();
  return sampling;
}

function enumerationGauge(): Gauge {
  const known = new WeakMap<GameMath, Statistics>();
  const figuresOf = (math: GameMath): Statistics => {
    const figures = known.get(math) ?? enumerateRounds(math);
    known.set(math, figures);
    return figures;
  };
  return {
    read: async (math) => figuresOf(math),
    sigmaOf: async (math) => figuresOf(math).sigma,
    effectOf: async (math, swap) => ({
      mean: enumerateRounds(swapped(math, swap)).rtp - figuresOf(math).rtp,
      standardError: 0,
    }),
  };
}
