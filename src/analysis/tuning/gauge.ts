import { changesBoard, mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { unitOf } from '../../engine/paytable.ts';
import { SeededRandom } from '../../engine/random.ts';
import type { BlockRunner } from '../blocks.ts';
import { enumerateRounds } from '../enumerate-rounds.ts';
import { estimate } from '../estimate.ts';
import { roundsAreEnumerable, stateCount } from '../exact/methods.ts';
import { hasMeans } from '../exact/solve.ts';
import { converge } from '../sampling/converge.ts';
import { exactMeanWin } from '../sampling/mean-win.ts';
import { type Plan, planSampling } from '../sampling/plan.ts';
import { onlyStops, samplingOf } from '../sampling/sample.ts';
import { drawKey } from '../sampling/sample-random.ts';
import { type Statistics, statistics } from '../sums.ts';
import { algebraGauge } from './algebra-gauge.ts';
import { type Swap, swapped } from './swaps.ts';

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
  /** What a swap adds to the RTP. */
  effectOf(math: GameMath, swap: Swap, precision: number): Promise<number>;
}

const QUICK_STATES = 2_000_000;
const PILOT_EFFORT = 4;
/** Refills seldom bring in a stop from more windows above than this. */
const REFILL_WINDOWS = 3;

/** Seeds from here up are tuning's, so a confirmation with a smaller one shares no rounds with it. */
export const FIRST_TUNING_SEED = 2 ** 48;

export function newGauge(game: GameMath, seed: number, run: BlockRunner): Gauge {
  if (hasMeans(game)) return algebraGauge(game, FIRST_TUNING_SEED, run);
  if (roundsAreEnumerable(game) && stateCount(game.reels.base) <= QUICK_STATES) return enumerationGauge();
  const seeds = new SeededRandom(FIRST_TUNING_SEED + (seed % FIRST_TUNING_SEED));
  const nextSeed = (): number => FIRST_TUNING_SEED + drawKey(seeds);
  let plan: Plan | undefined;
  return {
    read: (math, mode, precision, onProgress) =>
      estimate({ math, mode, seed: nextSeed(), precision }, run, onProgress),
    async effectOf(math, swap, precision) {
      const before = onlyBaseSpinsPlayStrips(math) ? exactMeanWin(math) : undefined;
      const after = exactMeanWin(swapped(math, swap));
      if (before !== undefined && after !== undefined) return (after - before) / unitOf(math);
      plan ??= planSampling(math, 'base', nextSeed(), PILOT_EFFORT);
      return pairedEffect({ math, plan, seed: nextSeed() }, swap, precision, run);
    },
  };
}

/** Free spins and respins may play the base strips too, and the mean of a base spin says nothing of those. */
function onlyBaseSpinsPlayStrips(math: GameMath): boolean {
  return mechanicsOf(math).every(({ algebra, triggers, reelSet }) =>
    reelSet ? math.reels[reelSet] : (algebra ?? triggers),
  );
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
    effectOf: async (math, swap) => enumerateRounds(swapped(math, swap)).rtp - figuresOf(math).rtp,
  };
}

/** Plays the strips with and without the swap on common random numbers, and only from stops that can reach it. */
async function pairedEffect(
  { math, plan, seed }: { math: GameMath; plan: Plan; seed: number },
  swap: Swap,
  precision: number,
  run: BlockRunner,
): Promise<number> {
  const { rows } = math.board;
  const unit = unitOf(math);
  const above = changesBoard(math, 'refills') ? REFILL_WINDOWS * rows : 0;
  const length = math.reels.base[swap.reel]?.length ?? 1;
  const near = onlyStops(
    plan,
    swap.reel,
    (stop) => (stop - swap.stop + rows - 1 + length) % length < rows + above,
  );
  // Where base and feature share their strips, this leaves out the swap's effect inside features that other
  // stops open. The next reading finds what is left.
  const before = samplingOf(math, 'base', seed, near);
  const after = samplingOf(swapped(math, swap), 'base', seed, near);
  const { mean } = await converge(precision, async (from, to, add) => {
    const without: number[] = [];
    await run(before, from, to, (sums) => without.push(statistics(sums, 1, unit).rtp));
    let index = 0;
    await run(after, from, to, (sums) => add(statistics(sums, 1, unit).rtp - (without[index++] ?? 0)));
  });
  return mean;
}
