import { type BankrollPoint, bankroll } from '../../analysis/bankroll.ts';
import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { exactFigures, playedRtp } from '../../analysis/exact/figures.ts';
import { hasAlgebra, stateCount } from '../../analysis/exact/methods.ts';
import type { Solution } from '../../analysis/exact/solution.ts';
import { solveIfCan } from '../../analysis/exact/solve.ts';
import { type GrowingEstimate, growingEstimate } from '../../analysis/growing-estimate.ts';
import { exactTables } from '../../analysis/report/exact-tables.ts';
import { modesTable, surveyingOf } from '../../analysis/report/par-sheet.ts';
import { payShares } from '../../analysis/report/pay-shares.ts';
import { bestHeadline, bestMethod, type Headline, traceOf } from '../../analysis/report/readings.ts';
import { type Bar, barsOf, surveyTables } from '../../analysis/report/survey-tables.ts';
import type { Entry, Figure, Table } from '../../analysis/report/table.ts';
import { blockPlayer } from '../../analysis/simulate.ts';
import { pilotedSurvey, type Survey, survey, type TracePoint } from '../../analysis/survey/survey.ts';
import type { Surveying } from '../../analysis/survey/survey-block.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import type { Game, GameMath, Mode } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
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
  /** What the last edit did to the RTP. */
  change?: Entry | undefined;
  /** By path in `math.yaml`. */
  payShares: Record<string, Figure>;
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
/** An estimate's margin before the survey, and in the end if that has the usual number of rounds. */
const FIRST_PRECISION = 0.005;
const LAST_PRECISION = 0.001;
const USUAL_ROUNDS = 10_000_000;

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

/** All that has been found out so far. */
interface Findings {
  /** Of the chosen mode, and of the others. */
  shown: Survey;
  others: Survey[];
  solution?: Solution | undefined;
  /** Only where there is nothing exact to be had at once. */
  estimate?: GrowingEstimate;
  exactChange?: Figure | undefined;
  bankroll?: BankrollPoint[];
}

/** A sampled change of exactly 0 must not pass for an exact one. */
function changeIn({ exactChange, estimate }: Findings): Entry | undefined {
  const sampled = estimate?.change();
  return exactChange ?? (sampled?.value === 0 && sampled.margin === 0 ? 'none seen' : sampled);
}

function measurementOf(game: Game, findings: Findings): Measurement {
  const { math, mathHash } = game;
  const { shown, others, solution, estimate, bankroll } = findings;
  const exact = solution?.mode === 'base' && exactFigures(solution);
  const headline = bestHeadline(shown, solution);
  const rtp = solution || shown.method === 'exact' ? undefined : estimate?.rtp();
  return {
    mathHash,
    mode: shown.mode,
    method: `${rtp ? 'RTP by the estimator; the others are ' : ''}${bestMethod(shown, solution)}`,
    ...(exact && { exact }),
    isRtpExact: shown.method === 'exact' || solution?.rtpIncludesCap === true,
    headline: { ...headline, ...(rtp && { rtp }) },
    change: changeIn(findings),
    payShares: payShares(math, shown, solution),
    tables: [
      modesTable(game, [shown, ...others], [solution]),
      ...(solution && shown.method !== 'exact' ? exactTables(math, solution) : []),
      ...surveyTables(math, shown),
    ],
    bars: barsOf(math, shown),
    trace: traceOf(shown),
    ...(bankroll && { bankroll }),
  };
}

/** Earlier math is of no use without this mode, or if its rounds never end. */
function isComparable(earlier: GameMath, mode: Mode): boolean {
  try {
    blockPlayer({ math: earlier, mode, seed: 0, rounds: GLANCE_ROUNDS[openingOf(earlier, mode)] })(0);
    return true;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

async function exactChange(solution: Solution, earlier: GameMath): Promise<Figure | undefined> {
  const effort = solution.rtpIncludesCap ? 'usual' : 'quick';
  const before =
    isQuickToSolve(earlier) && (await solveIfCan(earlier, solution.mode, effort, runOnThisThread));
  if (!before) return undefined;
  const [now, then] = [playedRtp(solution), playedRtp(before)];
  return { value: now.value - then.value, margin: now.margin + then.margin, unit: 'points' };
}

/**
 * Tells what it knows of the chosen mode as soon as it knows it: first what algebra or the estimator gives at once, then
 * a survey as it grows, and then the other modes. An estimate is tightened last. `before` is the math before the last edit.
 */
export async function measure(
  game: Game,
  { mode, seed, rounds }: Sample,
  before: GameMath | undefined,
  run: BlockRunner,
  report: (fraction: number, soFar?: Measurement) => void,
): Promise<Measurement> {
  const { math } = game;
  const jobOf = (each: Mode): Surveying => surveyingOf(math, each, seed, rounds);
  const opening = openingOf(math, mode);
  const job = jobOf(mode);
  const isQuick = job.method === 'exact' && job.rounds <= QUICK_STATES;
  const earlier = before && isComparable(before, mode) ? before : undefined;
  const glance = await survey(
    { ...job, method: 'simulated', rounds: GLANCE_ROUNDS[opening] },
    runOnThisThread,
  );
  const findings: Findings = { shown: glance, others: [] };
  const tell = (fraction: number): void => report(fraction, measurementOf(game, findings));
  let due = 0;
  const onProgress = (fraction: number, soFar?: Survey): void => {
    if (performance.now() < due) return;
    due = performance.now() + UPDATE_MS;
    if (soFar?.method === 'simulated') findings.shown = soFar;
    const hasRtp = findings.solution || findings.estimate?.rtp();
    if (hasRtp && !isQuick) tell(fraction);
    else report(fraction);
  };

  for (const effort of isQuickToSolve(math) ? (['quick', 'thorough'] as const) : []) {
    if (findings.solution && exactFigures(findings.solution)) break;
    findings.solution = await solveIfCan(math, mode, effort, runOnThisThread);
    if (!findings.solution) continue;
    if (!isQuick) tell(0);
    findings.exactChange = earlier && (await exactChange(findings.solution, earlier));
    if (!isQuick) tell(0);
  }
  if (!findings.solution && !isQuick) {
    findings.estimate = growingEstimate({ math, earlier, mode, seed });
    for (const precision of [Infinity, FIRST_PRECISION]) {
      await findings.estimate.grow(precision, run, onProgress);
      tell(0);
    }
  }

  if (job.method === 'exact' && !isQuick) {
    findings.shown = await survey({ ...job, method: 'simulated', rounds: QUICK_STATES }, run, onProgress);
  }
  findings.shown = await pilotedSurvey(job, game.figures[mode], isQuick ? runOnThisThread : run, onProgress);
  tell(1);
  if (!isQuickToSolve(math)) {
    findings.solution = await solveIfCan(math, mode, 'usual', run, (fraction) => report(fraction));
  }
  for (const { mode: other } of modesOf(math))
    if (other !== mode) findings.others.push(await pilotedSurvey(jobOf(other), game.figures[other], run));
  findings.bankroll = bankroll(math, seed);
  if (!findings.solution && job.method !== 'exact') {
    await findings.estimate?.grow(LAST_PRECISION * Math.sqrt(USUAL_ROUNDS / rounds), run, onProgress);
  }
  return measurementOf(game, findings);
}
