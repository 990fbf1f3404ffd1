import { mathInMode } from '../../engine/config/mode-math.ts';
import type { Game, GameMath, Mode } from '../../engine/game.ts';
import { checkMode, modesOf, openingOf } from '../../engine/modes.ts';
import { type BankrollPoint, bankroll } from '../bankroll.ts';
import type { BlockRunner } from '../blocks.ts';
import type { Solution } from '../exact/solution.ts';
import { solveIfCan } from '../exact/solve.ts';
import { intervalOf } from '../intervals.ts';
import { type Statistics, statistics, Z_95 } from '../sums.ts';
import { bestSurveying, pilotedSurvey, type Survey, survey, type TracePoint } from '../survey/survey.ts';
import type { Surveying } from '../survey/survey-block.ts';
import { crossCheck } from './cross-check.ts';
import { designTables } from './design-tables.ts';
import { exactTables } from './exact-tables.ts';
import { hitTables } from './hit-tables.ts';
import { bestHeadline, bestMethod, traceOf } from './readings.ts';
import { type Bar, barsOf, surveyTables } from './survey-tables.ts';
import { exactly, roughly, type Table } from './table.ts';
import { type ModeFindings, rangeTable, volatilityTable } from './volatility-tables.ts';

export const PAR_ROUNDS = 10_000_000;
/** A buy plays this part of the base mode's rounds: it is slower, and varies less. */
const BUY_PART = 1 / 100;

/** The survey of a mode that goes with so many rounds of the base mode. */
export function surveyingOf(math: GameMath, mode: Mode, seed: number, rounds: number): Surveying {
  return bestSurveying(
    math,
    mode,
    seed,
    Math.ceil(openingOf(math, mode) === 'buy' ? rounds * BUY_PART : rounds),
  );
}

/** The figures at the top level are the base mode's. */
export interface ParSheet extends Statistics {
  format: 1;
  game: string;
  title: string;
  mathHash: string;
  fileHash: string;
  method: Surveying['method'];
  /** Of every simulated figure. */
  seed: number;
  /** The ends of the RTP's 95% interval. Null if the rounds are too few for one. */
  interval: [low: number, high: number] | null;
  /** What is exact of a game whose rounds were simulated. Its figures then replace those at the top level. */
  exact?: Solution;
  tables: Table[];
  plots: { bars: Bar[]; trace: TracePoint[]; bankroll: BankrollPoint[] };
}

/** One row for each survey, and for each figure that `measure` has recorded for this very math. */
export function modesTable(
  { figures, math }: Pick<Game, 'figures' | 'math'>,
  surveys: Survey[],
  solutions: readonly (Solution | undefined)[] = [],
): Table {
  const recorded = modesOf(math).flatMap(({ mode }) => {
    const own = figures[mode];
    return own && (own.method !== 'exact' || surveys.length === 0) ? [[mode, own] as const] : [];
  });
  return {
    id: 'modes',
    title: 'RTP by mode',
    note: 'RTP and σ are in units of the cost. A figure after ± is half of a 95% interval.',
    columns: ['Mode', 'Cost', 'RTP', 'Hit rate', 'σ', 'Largest win', 'Method'],
    rows: [
      ...surveys.map((each) => {
        const solution = solutions.find((one) => one?.mode === each.mode);
        const { rtp, hitRate, sigma, maxWin } = bestHeadline(each, solution);
        return [
          each.mode,
          exactly(each.cost, 'times'),
          rtp,
          hitRate,
          sigma,
          maxWin,
          bestMethod(each, solution),
        ];
      }),
      ...recorded.map(
        ([
          mode,
          { rtp, standardError, hitRate, sigma, maxWin, rounds, seed, method },
        ]): Table['rows'][number] => [
          mode,
          exactly(checkMode(math, mode).cost, 'times'),
          { value: rtp, margin: Z_95 * standardError, unit: 'percent' },
          // The file keeps no interval for these two.
          method === 'exact' ? exactly(hitRate, 'percent') : roughly(hitRate, 'percent', 1),
          method === 'exact' ? exactly(sigma, 'number') : roughly(sigma, 'number', 1),
          exactly(maxWin, 'times'),
          `recorded in figures.json, ${rounds.toLocaleString('en')} ${method === 'exact' ? 'states' : `samples of seed ${seed}`}`,
        ],
      ),
    ],
  };
}

function modeHeading(mode: Mode): string {
  return `${mode.charAt(0).toUpperCase()}${mode.slice(1)} mode`;
}

const inSection = (section: string, tables: Table[]): Table[] =>
  tables.map((table) => ({ ...table, section }));

function modeTables(whole: GameMath, findings: ModeFindings): Table[] {
  const { survey, solution } = findings;
  const { mode } = survey;
  const math = mathInMode(whole, mode);
  const tables = inSection(modeHeading(mode), [
    rangeTable(findings),
    ...hitTables(math, findings),
    ...(solution ? exactTables(math, solution) : []),
    ...surveyTables(math, survey),
  ]);
  return mode === 'base'
    ? tables
    : tables.map((table) => ({
        ...table,
        id: `${mode}-${table.id}`,
        title: `${modeHeading(mode)}: ${table.title}`,
      }));
}

/** An enumerable game's sheet is exact, and its `rounds` go to the cross-check. */
export async function parSheet(
  game: Game,
  { seed, rounds }: { seed: number; rounds: number },
  run: BlockRunner,
  progressOf?: (stage: string) => (fraction: number) => void,
): Promise<ParSheet> {
  const { math, id, mathHash, fileHash } = game;
  const take = (stage: string, job: Surveying): Promise<Survey> =>
    pilotedSurvey(job, game.figures[job.mode], run, progressOf?.(stage));
  const base = await take('Base mode', bestSurveying(math, 'base', seed, rounds));
  const check = base.method === 'exact' && {
    ...(await survey(
      { math, mode: 'base', method: 'simulated', seed, rounds },
      run,
      progressOf?.('Cross-check'),
    )),
    pilot: base,
  };
  // A survey of every state has all that a solution has, and more.
  const solved = check
    ? undefined
    : await solveIfCan(math, 'base', 'thorough', run, progressOf?.('Exact figures'));
  const ofBase = { survey: base, solution: solved, recorded: game.figures.base };
  const others: ModeFindings[] = [];
  for (const { mode } of modesOf(math).slice(1)) {
    const survey = await take(modeHeading(mode), surveyingOf(math, mode, seed, rounds));
    const solution =
      survey.method === 'exact'
        ? undefined
        : await solveIfCan(math, mode, 'thorough', run, progressOf?.(`Exact figures of the ${mode} mode`));
    others.push({ survey, solution, recorded: game.figures[mode] });
  }
  const { rtp, hitRate, sigma, featureRate, maxWin, maxWinRate } = bestHeadline(base, solved);
  const title = game.theme.title ?? id;
  const identity = { Game: title, Id: id, 'Math hash': mathHash, 'File hash': fileHash, Seed: String(seed) };

  return {
    format: 1,
    game: id,
    title,
    mathHash,
    fileHash,
    method: base.method,
    seed,
    ...statistics(base.sums, 1, base.unit),
    interval: intervalOf(rtp),
    ...(check && { standardError: 0 }),
    ...(solved && {
      rtp: rtp.value,
      standardError: rtp.standardError ?? rtp.margin / Z_95,
      sigma: sigma.value,
      hitRate: hitRate.value,
      featureRate: featureRate.value,
      maxWin: maxWin.value,
      maxWinRate: maxWinRate.value,
      exact: solved,
    }),
    tables: [
      ...inSection('Summary', [
        {
          id: 'identity',
          title: 'Identity',
          columns: ['Field', 'Value'],
          rows: Object.entries({ ...identity, Method: bestMethod(base, solved) }),
        },
        modesTable(
          game,
          [base, ...others.map(({ survey }) => survey)],
          [solved, ...others.map(({ solution }) => solution)],
        ),
        volatilityTable([ofBase, ...others]),
      ]),
      ...modeTables(math, ofBase),
      ...inSection(modeHeading('base'), check ? [crossCheck(math, base, check)] : []),
      ...others.flatMap((findings) => modeTables(math, findings)),
      ...designTables(math),
    ],
    plots: { bars: barsOf(math, base), trace: traceOf(check || base), bankroll: bankroll(math, seed) },
  };
}
