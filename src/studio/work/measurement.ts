import { type BankrollPoint, bankroll } from '../../analysis/bankroll.ts';
import { type BlockRunner, runOnThisThread } from '../../analysis/blocks.ts';
import { BUY_PART, modesTable } from '../../analysis/report/par-sheet.ts';
import { type Headline, headlineOf, methodOf } from '../../analysis/report/readings.ts';
import { type Bar, barsOf, surveyTables } from '../../analysis/report/survey-tables.ts';
import type { Table } from '../../analysis/report/table.ts';
import { statistics } from '../../analysis/sums.ts';
import { bestSurveying, type Survey, survey, type TracePoint } from '../../analysis/survey/survey.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import type { Game, Mode } from '../../engine/game.ts';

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
  /** Set where the game was enumerated. */
  exact?: Figures;
  headline: Headline;
  tables: Table[];
  bars: Bar[];
  trace: TracePoint[];
  bankroll?: BankrollPoint[];
}

/** An enumeration this small is over before more threads could start. A larger one gets an estimate first. */
const QUICK_STATES = 2_000_000;
const UPDATE_MS = 250;

function exactFigures({ sums, unit }: Survey): Figures {
  return { method: 'exact', ...statistics(sums, 1, unit), standardError: 0 };
}

/** The base mode's exact figures, if they can be had in a moment. */
export async function quickFigures({ math }: Game): Promise<Figures | undefined> {
  const job = bestSurveying(math, 'base', 0, 0);
  const quick = job.method === 'exact' && job.rounds <= QUICK_STATES;
  return quick ? exactFigures(await survey(job, runOnThisThread)) : undefined;
}

function measurementOf(game: Game, shown: Survey, all: Survey[]): Measurement {
  const { math, mathHash } = game;
  return {
    mathHash,
    mode: shown.mode,
    method: methodOf(shown),
    ...(shown.method === 'exact' && { exact: exactFigures(shown) }),
    headline: headlineOf(shown),
    tables: [modesTable(game, all), ...surveyTables(math, shown)],
    bars: barsOf(math, shown),
    trace: shown.trace,
  };
}

/** Surveys the chosen mode, telling of it as it goes, and then the other one. */
export async function measure(
  game: Game,
  { mode, seed, rounds }: Sample,
  run: BlockRunner,
  report: (fraction: number, soFar?: Measurement) => void,
): Promise<Measurement> {
  const { math } = game;
  const jobOf = (each: Mode): ReturnType<typeof bestSurveying> =>
    bestSurveying(math, each, seed, Math.ceil(each === 'buy' ? rounds * BUY_PART : rounds));
  let due = 0;
  const onProgress = (fraction: number, soFar: Survey): void => {
    if (performance.now() < due) return;
    due = performance.now() + UPDATE_MS;
    report(fraction, soFar.method === 'exact' ? undefined : measurementOf(game, soFar, [soFar]));
  };

  const job = jobOf(mode);
  const quick = job.rounds <= QUICK_STATES;
  if (job.method === 'exact' && !quick) {
    await survey({ ...job, method: 'simulated', rounds: QUICK_STATES }, run, onProgress);
  }
  const shown = await survey(job, quick && mode === 'base' ? runOnThisThread : run, onProgress);
  report(1, measurementOf(game, shown, [shown]));
  const other = math.buy && (await survey(jobOf(mode === 'buy' ? 'base' : 'buy'), run));
  return { ...measurementOf(game, shown, other ? [shown, other] : [shown]), bankroll: bankroll(math, seed) };
}
