import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode, type Opening, openingOf } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { BlockRunner } from '../blocks.ts';
import { roundsAreEnumerable, stateCount } from '../exact/methods.ts';
import { emptySums, mergeSums, statistics, Z_95 } from '../sums.ts';
import { addTotals } from './counter.ts';
import { BLOCK_SIZE, type SurveyBlock, type Surveying } from './survey-block.ts';

/** The RTP after so many rounds, and half its 95% interval. */
export interface TracePoint {
  rounds: number;
  rtp: number;
  margin: number;
}

/** Everything counted over the rounds so far. */
export interface Survey extends Omit<Surveying, 'math'>, SurveyBlock {
  cost: number;
  opening: Opening;
  /** How many amounts make one bet. */
  unit: number;
  trace: TracePoint[];
}

/** Each point of the trace has this many times the rounds of the last, which keeps its length small. */
const TRACE_STEP = 1.06;

/** Every state if the mode can be enumerated, and otherwise that many rounds of the seed. */
export function bestSurveying(whole: GameMath, mode: Mode, seed: number, rounds: number): Surveying {
  const math = mathInMode(whole, mode);
  return openingOf(math, mode) === 'base' && roundsAreEnumerable(math)
    ? { math, mode, method: 'exact', seed, rounds: stateCount(math.reels.base) }
    : { math, mode, method: 'simulated', seed, rounds };
}

/** `onProgress` sees the survey as it grows. Part of an enumeration is no estimate of the whole. */
export async function survey(
  job: Surveying,
  run: BlockRunner,
  onProgress?: (fraction: number, soFar: Survey) => void,
): Promise<Survey> {
  const { math, ...given } = job;
  const { cost } = checkMode(math, job.mode);
  const opening = openingOf(math, job.mode);
  const unit = unitOf(math);
  const result: Survey = { ...given, cost, opening, unit, sums: emptySums(), totals: new Map(), trace: [] };
  await run(job, 0, Math.ceil(job.rounds / BLOCK_SIZE[opening]), ({ sums, totals }) => {
    result.sums = mergeSums(result.sums, sums);
    for (const [name, more] of totals) {
      const into = result.totals.get(name);
      if (into) addTotals(into, more);
      else result.totals.set(name, more);
    }
    const { rounds, rtp, standardError } = statistics(result.sums, cost, unit);
    const due = rounds >= TRACE_STEP * (result.trace.at(-1)?.rounds ?? 0) || rounds === job.rounds;
    if (due && job.method === 'simulated') result.trace.push({ rounds, rtp, margin: Z_95 * standardError });
    onProgress?.(rounds / job.rounds, result);
  });
  return result;
}
