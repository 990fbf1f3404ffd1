import { mathInMode } from '../engine/config/mode-math.ts';
import type { Game, Mode } from '../engine/game.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { BlockRunner } from './blocks.ts';
import { exactFigures } from './exact/figures.ts';
import { hasAlgebra, roundsAreEnumerable } from './exact/methods.ts';
import type { Solution } from './exact/solution.ts';
import { solveIfCan } from './exact/solve.ts';
import { exactly, type Figure, type Table, type Unit } from './report/table.ts';
import { planSampling } from './sampling/plan.ts';
import { type Sampling, samplingOf } from './sampling/sample.ts';
import { emptySums, mergeSums, type Sums, statistics, Z_95 } from './sums.ts';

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

const FIGURES = [
  ['RTP', 'rtp', 'percent', 'points'],
  ['Hit rate', 'hitRate', 'percent', 'points'],
  ['Feature rate', 'featureRate', 'percent', 'points'],
  ['σ', 'sigma', 'number', 'number'],
] as const;

/** The jackknife: a figure over all batches, with the margin that its values without each one give. */
function jackknife([whole = 0, ...others]: number[], unit: Unit): Figure {
  const mean = others.reduce((sum, value) => sum + value, 0) / others.length;
  const squares = others.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return others.length > 1
    ? { value: whole, margin: Z_95 * Math.sqrt(squares * (1 - 1 / others.length)), unit }
    : exactly(whole, unit);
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
  if (!exact) {
    const plan = planSampling(versions[0].math, mode, seed);
    for (const [index, { math }] of versions.entries()) {
      const progress = (fraction: number): void => onProgress?.((index + fraction) / versions.length);
      samples.push(leaveOneOut(await batchesOf(samplingOf(math, mode, seed, plan), blocks, run, progress)));
    }
  }

  const rows = FIGURES.map(([name, key, unit, unitOfGap]) => {
    const solved = solutions.flatMap((solution) =>
      solution?.rtpIncludesCap && solution[key] !== null ? [[solution[key]]] : [],
    );
    const [a = [], b = []] =
      solved.length === versions.length
        ? solved
        : samples.map((each, index) =>
            each.map((sums) => statistics(sums, costs[index] ?? 1, units[index] ?? 1)[key]),
          );
    const gaps = b.map((value, at) => value - (a[at] ?? 0));
    return { name, figures: [jackknife(a, unit), jackknife(b, unit), jackknife(gaps, unitOfGap)] };
  });
  const count = samples[0]?.[0]?.rounds.toLocaleString('en');
  return {
    id: 'comparison',
    title: `Side by side, ${mode} mode`,
    note: exact
      ? 'Exact.'
      : `${solutions.some(Boolean) ? 'A figure without ± is exact. ' : ''}Simulated: ${count} samples of each, with seed ${seed}. A figure after ± is half of a 95% interval.`,
    columns: ['Figure', ...versions.map(({ id }) => id), 'Difference'],
    rows: rows.flatMap(({ name, figures }) =>
      figures.some(({ value }) => value !== 0) ? [[name, ...figures]] : [],
    ),
  };
}

async function batchesOf(
  job: Sampling,
  blocks: number,
  run: BlockRunner,
  onProgress: (fraction: number) => void,
): Promise<Sums[]> {
  const batches: Sums[] = [];
  let done = 0;
  await run(job, 0, blocks, (sums) => {
    batches[done % BATCHES] = mergeSums(batches[done % BATCHES] ?? emptySums(), sums);
    onProgress(++done / blocks);
  });
  return batches;
}
