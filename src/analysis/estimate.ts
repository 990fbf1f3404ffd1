import type { GameMath, Mode } from '../engine/game.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { BlockRunner } from './blocks.ts';
import { converge } from './sampling/converge.ts';
import { planSampling } from './sampling/plan.ts';
import { samplingOf } from './sampling/sample.ts';
import { emptySums, mergeSums, type Statistics, statistics } from './sums.ts';

export interface Estimation {
  math: GameMath;
  mode: Mode;
  seed: number;
  /** Half the width of the 95% interval of the RTP, as a fraction. */
  precision: number;
}

/** Where the RTP is known already, sampling is only for σ and the hit rate, and this precision is enough. */
export const ROUGHLY = 0.01;
/** With a known mean win the RTP can be precise at once, while σ and the hit rate still need samples. */
const BLOCKS_FOR_RATES = 400;

/** A longer run repays a longer pilot. */
function pilotEffort(precision: number): number {
  return Math.min(8, Math.max(0.25, 0.004 / precision));
}

/** A mode's figures by variance-reduced sampling. `rounds` counts the openings sampled. */
export async function estimate(
  { math, mode, seed, precision }: Estimation,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Statistics> {
  const { cost } = checkMode(math, mode);
  const unit = unitOf(math);
  const job = samplingOf(math, mode, seed, planSampling(math, mode, seed, pilotEffort(precision)));
  let total = emptySums();
  const { standardError } = await converge(
    precision,
    (from, to, add) =>
      run(job, from, to, (sums) => {
        total = mergeSums(total, sums);
        add(statistics(sums, cost, unit).rtp);
      }),
    onProgress,
    job.meanWin && precision <= ROUGHLY ? BLOCKS_FOR_RATES : undefined,
  );
  return { ...statistics(total, cost, unit), standardError };
}
