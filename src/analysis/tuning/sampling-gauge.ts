import { changesBoard } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import { SeededRandom } from '../../engine/random.ts';
import type { BlockRunner } from '../blocks.ts';
import { estimate } from '../estimate.ts';
import { exactMeanWin } from '../sampling/mean-win.ts';
import { type Plan, planSampling } from '../sampling/plan.ts';
import { onlyStops, type Sampling, samplingOf } from '../sampling/sample.ts';
import { drawKey } from '../sampling/sample-random.ts';
import { type Sums, Z_95 } from '../sums.ts';
import type { Effect, Gauge } from './gauge.ts';
import { type Swap, sequelsPlayBaseStrips, swapped } from './swaps.ts';
import { FIRST_TUNING_SEED } from './targets.ts';

const PILOT_EFFORT = 2;
/** Refills seldom bring in a stop from more windows above than this. */
const REFILL_WINDOWS = 4;
/** σ rests on the rarest wins, so its reading has an end even where it would not settle. */
const SIGMA_BLOCKS = { least: 128, most: 16_384 };

function meanOf(values: readonly number[]): Effect {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, standardError: Math.sqrt(squares / (values.length - 1) / values.length) };
}

/** The plan with only the stops from which the swap shows, or can fall in. */
function near(plan: Plan, math: GameMath, swap: Swap): Plan {
  const { rows } = math.board;
  const reach = rows * (changesBoard(math, 'refills') ? 1 + REFILL_WINDOWS : 1);
  const length = math.reels.base[swap.reel]?.length ?? 1;
  return onlyStops(plan, swap.reel, (stop) => (stop - swap.stop + rows - 1 + length) % length < reach);
}

/** For any game. A swap is played with and without it on common random numbers, so that most of the luck cancels. */
export function samplingGauge(seed: number, run: BlockRunner): Gauge {
  const seeds = new SeededRandom(FIRST_TUNING_SEED + (seed % FIRST_TUNING_SEED));
  const nextSeed = (): number => FIRST_TUNING_SEED + drawKey(seeds);
  const plans = new Map<Mode, Plan>();
  const meanWins = new WeakMap<GameMath, number | undefined>();
  const play = async (job: Sampling, from: number, to: number): Promise<Sums[]> => {
    const blocks: Sums[] = [];
    await run(job, from, to, (sums) => blocks.push(sums));
    return blocks;
  };
  const exactEffect = (math: GameMath, swap: Swap): Effect | undefined => {
    if (!meanWins.has(math)) meanWins.set(math, exactMeanWin(math));
    const before = meanWins.get(math);
    const after = before === undefined ? undefined : exactMeanWin(swapped(math, swap));
    if (before === undefined || after === undefined) return undefined;
    return { mean: (after - before) / unitOf(math), standardError: 0 };
  };

  return {
    read: (math, mode, precision, onProgress) =>
      estimate({ math, mode, seed: nextSeed(), precision }, run, onProgress),

    async sigmaOf(math, precision) {
      const own = nextSeed();
      const job = samplingOf(math, 'base', own, planSampling(math, 'base', own, 0.5));
      const blocks = await play(job, 0, SIGMA_BLOCKS.least);
      for (;;) {
        const square = meanOf(blocks.map(({ squares, rounds }) => squares / rounds));
        const { mean } = meanOf(blocks.map(({ payout, rounds }) => payout / rounds));
        const variance = Math.max(0, square.mean - mean ** 2);
        const isSettled = Z_95 * square.standardError <= 2 * precision * variance;
        if (isSettled || blocks.length >= SIGMA_BLOCKS.most) return Math.sqrt(variance) / unitOf(math);
        blocks.push(...(await play(job, blocks.length, Math.ceil(1.5 * blocks.length))));
      }
    },

    async effectOf(math, swap, blocks) {
      const { mode, set } = swap;
      const isInFirstSpin = set === 'base' && !sequelsPlayBaseStrips(math);
      const exact = isInFirstSpin && exactEffect(math, swap);
      if (exact) return exact;
      const whole = plans.get(mode) ?? planSampling(math, mode, nextSeed(), PILOT_EFFORT);
      plans.set(mode, whole);
      const [plan, common] = [isInFirstSpin ? near(whole, math, swap) : whole, nextSeed()];
      const stake = checkMode(math, mode).cost * unitOf(math);
      const rtps = async (version: GameMath): Promise<number[]> =>
        (await play(samplingOf(version, mode, common, plan), 0, blocks)).map(
          ({ payout, rounds }) => payout / rounds / stake,
        );
      const without = await rtps(math);
      return meanOf((await rtps(swapped(math, swap))).map((rtp, block) => rtp - (without[block] ?? 0)));
    },
  };
}
