import { mathInMode } from '../engine/config/mode-math.ts';
import type { Game, Mode } from '../engine/game.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { BlockRunner } from './blocks.ts';
import { exactFigures } from './exact/figures.ts';
import { hasAlgebra, roundsAreEnumerable } from './exact/methods.ts';
import type { Solution } from './exact/solution.ts';
import { solveIfCan } from './exact/solve.ts';
import { meanFigure, type PowerSums, skewnessIn } from './intervals.ts';
import { PILOT_PART, PILOT_SEED } from './pilot.ts';
import { exactly, type Figure, type Table, type Unit } from './report/table.ts';
import { planSampling } from './sampling/plan.ts';
import { type Sampling, samplingOf } from './sampling/sample.ts';
import { emptySums, mergeSums, type Sums, statistics } from './sums.ts';

export type Version = Pick<Game, 'id' | 'math'>;

export interface Comparing {
  versions: [Version, Version];
  mode: Mode;
  seed: number;
  /** The estimator's blocks, each of some milliseconds. */
  blocks: number;
}

/** The intervals come from the spread between this many batches of blocks. */
export const BATCHES = 100;
/** Of other blocks than the sample's, which show how skewed each figure is. */
const PILOT_BATCHES = 200;

const pilotBatchSize = (blocks: number): number => Math.ceil((blocks * PILOT_PART) / PILOT_BATCHES);

const FIGURES = [
  ['RTP', 'rtp', 'percent', 'points'],
  ['Hit rate', 'hitRate', 'percent', 'points'],
  ['Feature rate', 'featureRate', 'percent', 'points'],
  ['σ', 'sigma', 'number', 'number'],
] as const;

/** A figure over all batches, and then over all but each. */
type LeftOut = number[];

/** A change smaller than this part of a figure is rounding. */
const ROUNDING = 1e-12;

/** The powers of what each batch adds to a figure. */
function influences([, ...others]: LeftOut): PowerSums {
  const mean = others.reduce((sum, value) => sum + value, 0) / others.length;
  const gaps = others
    .map((value) => mean - value)
    .filter((gap) => Math.abs(gap) > ROUNDING * Math.max(1, mean));
  const sumOf = (power: number): number => gaps.reduce((sum, gap) => sum + gap ** power, 0);
  return { rounds: others.length, sum: 0, squares: sumOf(2), cubes: sumOf(3) };
}

/** The jackknife's interval. `size` is the sample's. */
function jackknife(
  sample: LeftOut,
  pilot: LeftOut,
  size: { blocks: number; rounds: number },
  unit: Unit,
): Figure {
  const [value = 0] = sample;
  const { rounds: batches, squares } = influences(sample);
  const mean = { rounds: size.blocks, value, standardError: Math.sqrt(squares * (1 - 1 / batches)) };
  const skewness = skewnessIn(influences(pilot), mean) * Math.sqrt(pilotBatchSize(size.blocks));
  // A difference that no block has shown is not known to be none.
  const isUnseen = value === 0 && squares === 0 && skewness === 0;
  const figure = meanFigure(mean, isUnseen ? undefined : skewness, unit);
  return figure.roundsNeeded
    ? { ...figure, roundsNeeded: Math.round((figure.roundsNeeded * size.rounds) / size.blocks) }
    : figure;
}

/** The sums of all batches, and then of all but each. */
function leaveOneOut(batches: Sums[]): Sums[] {
  const without = (left: number): Sums =>
    batches.filter((_, at) => at !== left).reduce(mergeSums, emptySums());
  return [-1, ...batches.keys()].map(without);
}

/**
 * Two versions side by side. Where their strips are equally long both play the same stops with the same draws,
 * so the difference is known far more closely than either figure.
 */
export async function compare(
  { versions: given, mode, seed, blocks }: Comparing,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Table> {
  const inMode = ({ id, math }: Version): Version => ({ id, math: mathInMode(math, mode) });
  const versions = [inMode(given[0]), inMode(given[1])] as const;
  const costs = versions.map(({ math }) => checkMode(math, mode).cost);
  const units = versions.map(({ math }) => unitOf(math));
  const solutions: (Solution | undefined)[] = [];
  // Enumerating spins with a feature takes minutes, and paired samples tell the difference sooner.
  const isSolvable = versions.every(({ math }) => hasAlgebra(math) || roundsAreEnumerable(math));
  for (const [index, { math }] of isSolvable ? versions.entries() : []) {
    solutions.push(
      await solveIfCan(math, mode, 'thorough', run, (fraction) =>
        onProgress?.((index + fraction) / versions.length),
      ),
    );
  }
  const exact = isSolvable && solutions.every((solution) => solution && exactFigures(solution));
  const samples: Sums[][] = [];
  const pilots: Sums[][] = [];
  const pilotBlocks = PILOT_BATCHES * pilotBatchSize(blocks);
  let played = 0;
  const onBlock = (): void => onProgress?.(++played / (blocks + pilotBlocks) / versions.length);
  if (!exact) {
    const plan = planSampling(versions[0].math, mode, seed);
    for (const { math } of versions) {
      const [job, pilot] = [samplingOf(math, mode, seed, plan), samplingOf(math, mode, PILOT_SEED, plan)];
      samples.push(leaveOneOut(await batchesOf(job, blocks, BATCHES, run, onBlock)));
      pilots.push(leaveOneOut(await batchesOf(pilot, pilotBlocks, PILOT_BATCHES, run, onBlock)));
    }
  }

  const rounds = samples[0]?.[0]?.rounds ?? 0;
  const rows = FIGURES.map(([name, key, unit, unitOfGap]) => {
    const withGaps = ([a = [], b = []]: LeftOut[]): LeftOut[] => [
      a,
      b,
      b.map((value, at) => value - (a[at] ?? 0)),
    ];
    const read = (sides: Sums[][]): LeftOut[] =>
      withGaps(
        sides.map((each, index) =>
          each.map((sums) => statistics(sums, costs[index] ?? 1, units[index] ?? 1)[key]),
        ),
      );
    const solved = solutions.flatMap((solution) =>
      solution?.rtpIncludesCap && solution[key] !== null ? [[solution[key]]] : [],
    );
    const isSolved = solved.length === versions.length;
    const piloted = read(pilots);
    const figures = (isSolved ? withGaps(solved) : read(samples)).map((values, column) => {
      const own = column < versions.length ? unit : unitOfGap;
      return isSolved
        ? exactly(values[0] ?? 0, own)
        : jackknife(values, piloted[column] ?? [], { blocks, rounds }, own);
    });
    return { name, figures };
  });
  const count = rounds.toLocaleString('en');
  const needed = Math.max(0, ...rows.flatMap(({ figures }) => figures.map((each) => each.roundsNeeded ?? 0)));
  const advice =
    needed > 0
      ? ` For every interval, take about ${Math.ceil((needed * blocks) / rounds).toLocaleString('en')} blocks.`
      : '';
  return {
    id: 'comparison',
    title: `Side by side, ${mode} mode`,
    note: exact
      ? 'Exact.'
      : `${solutions.some(Boolean) ? 'A figure without ± or brackets is exact. ' : ''}Simulated: ${count} samples of each, with seed ${seed}. A figure after ± is half of a 95% interval.${advice}`,
    columns: ['Figure', ...versions.map(({ id }) => id), 'Difference'],
    rows: rows.flatMap(({ name, figures }) =>
      figures.some(({ value }) => value !== 0) ? [[name, ...figures]] : [],
    ),
  };
}

async function batchesOf(
  job: Sampling,
  blocks: number,
  count: number,
  run: BlockRunner,
  onBlock: () => void,
): Promise<Sums[]> {
  const batches: Sums[] = [];
  let done = 0;
  await run(job, 0, blocks, (sums) => {
    const batch = done++ % count;
    batches[batch] = mergeSums(batches[batch] ?? emptySums(), sums);
    onBlock();
  });
  return batches;
}
