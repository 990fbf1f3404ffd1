import { mathInMode } from '../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../engine/game.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { BlockRunner } from './blocks.ts';
import { converge } from './sampling/converge.ts';
import { planSampling } from './sampling/plan.ts';
import { stopCodes } from './sampling/strata.ts';
import { emptySums, mergeSums, type Statistics, statistics } from './sums.ts';

export interface Estimation {
  math: GameMath;
  mode: Mode;
  seed: number;
  /** Half the width of the 95% interval of the RTP, as a fraction. */
  precision: number;
}

/** A longer run repays a longer pilot. */
export function pilotSamples(precision: number): number {
  return Math.round(Math.min(2_000_000, Math.max(50_000, 1000 / precision)));
}

/** A mode's figures by variance-reduced sampling. `rounds` counts the openings sampled. */
export async function estimate(
  { math: whole, mode, seed, precision }: Estimation,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Statistics> {
  const math = mathInMode(whole, mode);
  const { cost } = checkMode(math, mode);
  const unit = unitOf(math);
  const plan = planSampling(math, mode, seed, pilotSamples(precision));
  const job = { math, mode, seed, codes: stopCodes(math, mode), plan };
  let total = emptySums();
  const { standardError } = await converge(
    precision,
    (from, to, add) =>
      run(job, from, to, (sums) => {
        total = mergeSums(total, sums);
        add(statistics(sums, cost, unit).rtp);
      }),
    onProgress,
  );
  return { ...statistics(total, cost, unit), standardError };
}
