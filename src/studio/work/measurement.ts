import { type BankrollPoint, bankroll } from '../../analysis/bankroll.ts';
import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { exactFigures } from '../../analysis/exact/figures.ts';
import { hasAlgebra, stateCount } from '../../analysis/exact/methods.ts';
import type { Solution } from '../../analysis/exact/solution.ts';
import { solveIfCan } from '../../analysis/exact/solve.ts';
import { exactTables } from '../../analysis/report/exact-tables.ts';
import { modesTable, surveyingOf } from '../../analysis/report/par-sheet.ts';
import { bestHeadline, bestMethod, type Headline } from '../../analysis/report/readings.ts';
import { type Bar, barsOf, surveyTables } from '../../analysis/report/survey-tables.ts';
import type { Table } from '../../analysis/report/table.ts';
import { type Survey, survey, type TracePoint } from '../../analysis/survey/survey.ts';
import type { Surveying } from '../../analysis/survey/survey-block.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import type { Game, GameMath, Mode } from '../../engine/game.ts';
import { modesOf, openingOf } from '../../engine/modes.ts';

export interface Sample {
  mode: Mode;
  seed: number;
  rounds: number;
}

/** All that the studio shows of one math, so far. */
export interface Measurement {
  mathHash: string;
  mode: Mode;
  method: string;
  /** Set where all of the base mode's figures are exact. */
  exact?: Figures;
  isRtpExact: boolean;
  headline: Headline;
  tables: Table[];
  bars: Bar[];
  trace: TracePoint[];
  bankroll?: BankrollPoint[];
}

/** An enumeration this small is over before more threads could start. A larger one gets an estimate first. */
const QUICK_STATES = 2_000_000;
/** Enough to draw something beside the first exact figures, in a few hundredths of a second. */
const GLANCE_ROUNDS = { base: 10_000, buy: 200 };
const UPDATE_MS = 250;

/** The base mode's exact figures, if they can be had in a moment. */
export async function quickFigures({ math }: Game): Promise<Figures | undefined> {
  const solution = isQuickToSolve(math)
    ? await solveIfCan(math, 'base', 'usual', runOnThisThread)
    : undefined;
  return solution && exactFigures(solution);
}

function isQuickToSolve(math: GameMath): boolean {
  return (
    hasAlgebra(math) || Object.values(math.reels).every((strips = []) => stateCount(strips) <= QUICK_STATES)
  );
}

function measurementOf(
  game: Game,
  shown: Survey,
  solution: Solution | undefined,
  others: Survey[] = [],
): Measurement {
  const { math, mathHash } = game;
  const exact = solution?.mode === 'base' && exactFigures(solution);
  const headline = bestHeadline(shown, solution);
  return {
    mathHash,
    mode: shown.mode,
    method: bestMethod(shown, solution),
    ...(exact && { exact }),
    isRtpExact: shown.method === 'exact' || solution?.rtpIncludesCap === true,
    headline,
    tables: [
      modesTable(game, [shown, ...others], [solution]),
      ...(solution && shown.method !== 'exact' ? exactTables(math, solution) : []),
      ...surveyTables(math, shown),
    ],
    bars: barsOf(math, shown),
    trace: shown.trace,
  };
}

/**
 * Tells what it knows of the chosen mode as soon as it knows it: first what algebra gives at once, then what takes
 * seconds, and then a survey as it grows. The other modes come last.
 */
export async function measure(
  game: Game,
  { mode, seed, rounds }: Sample,
  run: BlockRunner,
  report: (fraction: number, soFar?: Measurement) => void,
): Promise<Measurement> {
  const { math } = game;
  const jobOf = (each: Mode): Surveying => surveyingOf(math, each, seed, rounds);
  const opening = openingOf(math, mode);
  const job = jobOf(mode);
  const isQuick = job.method === 'exact' && job.rounds <= QUICK_STATES;
  let solution: Solution | undefined;
  let due = 0;
  const onProgress = (fraction: number, soFar: Survey): void => {
    if (performance.now() < due) return;
    due = performance.now() + UPDATE_MS;
    report(fraction, soFar.method === 'exact' ? undefined : measurementOf(game, soFar, solution));
  };

  if (isQuickToSolve(math)) {
    const glance = await survey(
      { ...job, method: 'simulated', rounds: GLANCE_ROUNDS[opening] },
      runOnThisThread,
    );
    for (const effort of ['quick', 'thorough'] as const) {
      if (solution && exactFigures(solution)) break;
      solution = await solveIfCan(math, mode, effort, runOnThisThread);
      if (solution && !isQuick) report(0, measurementOf(game, glance, solution));
    }
  }
  if (job.method === 'exact' && !isQuick) {
    await survey({ ...job, method: 'simulated', rounds: QUICK_STATES }, run, onProgress);
  }
  const shown = await survey(
    job,
    job.rounds <= QUICK_STATES && opening === 'base' ? runOnThisThread : run,
    onProgress,
  );
  report(1, measurementOf(game, shown, solution));
  if (!isQuickToSolve(math)) {
    solution = await solveIfCan(math, mode, 'usual', run, (fraction) => report(fraction));
  }
  const others: Survey[] = [];
  for (const each of modesOf(math)) if (each.mode !== mode) others.push(await survey(jobOf(each.mode), run));
  return { ...measurementOf(game, shown, solution, others), bankroll: bankroll(math, seed) };
}
