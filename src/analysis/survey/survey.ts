import { mathInMode } from '../../engine/config/mode-math.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode, type Opening, openingOf } from '../../engine/modes.ts';
import { unitOf } from '../../engine/paytable.ts';
import type { BlockRunner } from '../blocks.ts';
import { roundsAreEnumerable, stateCount } from '../exact/methods.ts';
import type { SampleMean } from '../intervals.ts';
import { type LargestWin, pilotOf, unmetWin } from '../pilot.ts';
import { emptySums, mergeSums, statistics } from '../sums.ts';
import { addTotals } from './counter.ts';
import { BLOCK_SIZE, type SurveyBlock, type Surveying } from './survey-block.ts';

/** The RTP after so many rounds, and half its 95% interval. */
export interface TracePoint {
  rounds: number;
  rtp: number;
  margin: number;
  /** Set while the rounds are too few for an interval. */
  isTooFew?: true;
}

/** Everything counted over the rounds so far. */
export interface Survey extends Omit<Surveying, 'math'>, SurveyBlock {
  cost: number;
  opening: Opening;
  /** How many amounts make one bet. */
  unit: number;
  /** The RTP as the rounds went by. */
  trace: SampleMean[];
  /** Other rounds of the same mode. They say which means have an interval, and without them none has. */
  pilot?: SurveyBlock & { unmet?: LargestWin | undefined };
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

/** So many blocks come before the pilot run, so that there is something to show meanwhile. */
const FIRST_BLOCKS = 10;

type Progress = (fraction: number, soFar: Survey) => void;

function emptySurvey({ math, ...given }: Surveying): Survey {
  const { cost } = checkMode(math, given.mode);
  const opening = openingOf(math, given.mode);
  return { ...given, cost, opening, unit: unitOf(math), sums: emptySums(), totals: new Map(), trace: [] };
}

const blocksOf = ({ rounds, opening }: Survey): number => Math.ceil(rounds / BLOCK_SIZE[opening]);

function addBlock(result: Survey, { sums, totals }: SurveyBlock): void {
  result.sums = mergeSums(result.sums, sums);
  for (const [name, more] of totals) {
    const into = result.totals.get(name);
    if (into) addTotals(into, more);
    else result.totals.set(name, more);
  }
  const { rounds, rtp: value, standardError } = statistics(result.sums, result.cost, result.unit);
  const due = rounds >= TRACE_STEP * (result.trace.at(-1)?.rounds ?? 0) || rounds === result.rounds;
  if (due && result.method === 'simulated') result.trace.push({ rounds, value, standardError });
}

/** `onProgress` sees the survey as it grows. Part of an enumeration is no estimate of the whole. */
export async function survey(job: Surveying, run: BlockRunner, onProgress?: Progress): Promise<Survey> {
  const result = emptySurvey(job);
  await run(job, 0, blocksOf(result), (block) => {
    addBlock(result, block);
    onProgress?.(result.sums.rounds / job.rounds, result);
  });
  return result;
}

/** The same, with the pilot run that gives a simulation's means their intervals. `recorded` are the mode's figures. */
export async function pilotedSurvey(
  job: Surveying,
  recorded: Figures | undefined,
  run: BlockRunner,
  onProgress?: Progress,
): Promise<Survey> {
  if (job.method === 'exact') return survey(job, run, onProgress);
  const result = emptySurvey(job);
  const pilot = pilotOf(job);
  let piloted = 0;
  const report = (): void =>
    onProgress?.((result.sums.rounds + piloted) / (job.rounds + pilot.rounds), result);
  const add = (block: SurveyBlock): void => {
    addBlock(result, block);
    report();
  };
  const first = Math.min(FIRST_BLOCKS, blocksOf(result));
  await run(job, 0, first, add);
  const { sums, totals } = await survey(pilot, run, (_, soFar) => {
    piloted = soFar.sums.rounds;
    report();
  });
  result.pilot = { sums, totals, unmet: unmetWin(sums, recorded, result.unit) };
  await run(job, first, blocksOf(result), add);
  return result;
}
