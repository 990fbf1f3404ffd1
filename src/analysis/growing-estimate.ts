import type { GameMath, Mode } from '../engine/game.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { Figure, Unit } from '../engine/table.ts';
import type { BlockRunner } from './blocks.ts';
import { BlockMean, LEAST_BLOCKS } from './sampling/block-mean.ts';
import { planSampling } from './sampling/plan.ts';
import { type Sampling, samplingOf } from './sampling/sample.ts';
import { statistics, Z_95 } from './sums.ts';

/** An estimate of the RTP that can be read at any time, and taken up again after other work. */
export interface GrowingEstimate {
  /** Undefined until there are enough samples for an interval. */
  rtp(): Figure | undefined;
  /** The RTP less that of the earlier math. Both are dealt the same stops and draws, so most of the luck cancels. */
  change(): Figure | undefined;
  /** Samples until the RTP's margin is `precision`. */
  grow(precision: number, run: BlockRunner, onProgress?: (fraction: number) => void): Promise<void>;
}

export interface Estimating {
  math: GameMath;
  /** It must have the same mode. */
  earlier?: GameMath | undefined;
  mode: Mode;
  seed: number;
}

/** A designer waits for the pilot, so it is short. */
const PILOT_EFFORT = 0.5;
/** The two versions take turns, of this many blocks at most. */
const LONGEST_TURN = 512;
/** The earlier math plays at most this share of the blocks, and stops once the change has this share of the margin. */
const EARLIER_SHARE = 0.25;
const CHANGE_PRECISION = 0.2;
/** Keeps a run from ending just short of its precision. */
const SPARE = 1.02;

function meanOf(values: readonly number[], unit: Unit): Figure | undefined {
  if (values.length < LEAST_BLOCKS) return undefined;
  const blocks = new BlockMean();
  for (const value of values) blocks.add(value);
  return { value: blocks.mean, margin: Z_95 * blocks.standardError, unit };
}

/** Plays the blocks after those in `rtps`, and adds their RTPs to it. */
function playUpTo(
  job: Sampling,
  rtps: number[],
  blocks: number,
  run: BlockRunner,
  onBlock: () => void,
): Promise<void> {
  const [{ cost }, unit] = [checkMode(job.math, job.mode), unitOf(job.math)];
  return run(job, rtps.length, blocks, (sums) => {
    rtps.push(statistics(sums, cost, unit).rtp);
    onBlock();
  });
}

export function growingEstimate({ math, earlier, mode, seed }: Estimating): GrowingEstimate {
  const plan = planSampling(math, mode, seed, PILOT_EFFORT);
  const job = samplingOf(math, mode, seed, plan);
  const earlierJob = earlier && samplingOf(earlier, mode, seed, plan);
  const rtps: number[] = [];
  const earlierRtps: number[] = [];
  const rtp = (): Figure | undefined => meanOf(rtps, 'percent');
  const change = (): Figure | undefined =>
    meanOf(
      earlierRtps.map((each, block) => (rtps[block] ?? 0) - each),
      'points',
    );

  return {
    rtp,
    change,
    async grow(precision, run, onProgress) {
      for (let now = rtp(); !now || now.margin > precision; now = rtp()) {
        const needed = now ? SPARE * rtps.length * (now.margin / precision) ** 2 : LEAST_BLOCKS;
        const blocks = Math.ceil(Math.min(needed, 2 * rtps.length || needed, rtps.length + LONGEST_TURN));
        const onBlock = (): void => onProgress?.(Math.min(1, rtps.length / needed));
        await playUpTo(job, rtps, blocks, run, onBlock);
        if (!earlierJob || (change()?.margin ?? Infinity) <= CHANGE_PRECISION * precision) continue;
        const paired = Math.max(LEAST_BLOCKS, Math.floor(EARLIER_SHARE * blocks));
        await playUpTo(earlierJob, earlierRtps, paired, run, onBlock);
      }
    },
  };
}
