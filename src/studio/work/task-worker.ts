import { expose } from 'comlink';
import { type Comparing, compare } from '../../analysis/compare.ts';
import { findRound, type Search } from '../../analysis/find-round.ts';
import { type Measuring, measureFigures } from '../../analysis/measure.ts';
import { findRareSeeds } from '../../analysis/rare-seeds.ts';
import { type ParSheet, parSheet } from '../../analysis/report/par-sheet.ts';
import type { Table } from '../../analysis/report/table.ts';
import { type Tuning, type TuningStep, tune } from '../../analysis/tuning/tune.ts';
import type { FiguresFile, SeedsFile } from '../../engine/config/records-schema.ts';
import type { Game, GameMath } from '../../engine/game.ts';
import { type Measurement, measure, quickFigures, type Sample } from './measurement.ts';
import { loadMechanics, workerSetup } from './mechanics.ts';
import { type PickedFolder, readPublished, readPublishedBook, type WantedBook } from './published.ts';
import { withSpareCores } from './threads.ts';

export type Progress = (fraction: number, stage?: string) => void;

/** Rounds in a row that may miss a rare scenario before the studio stops looking for its seeds. */
const SEED_SEARCH_LIMIT = 20_000_000;

/** Passes on only whole steps of a percent. */
function throttled(progress: Progress, stage?: string): (fraction: number) => void {
  let lastPercent = -1;
  return (fraction) => {
    if (Math.floor(fraction * 100) !== lastPercent) progress(fraction, stage);
    lastPercent = Math.floor(fraction * 100);
  };
}

const ready = loadMechanics(workerSetup().plugins);

const tasks = {
  /** No other task may start before this has resolved. */
  ready: (): Promise<void> => ready,

  measure: (
    game: Game,
    sample: Sample,
    earlier: GameMath | undefined,
    report: (fraction: number, soFar?: Measurement) => void,
  ): Promise<Measurement> => withSpareCores((run) => measure(game, sample, earlier, run, report)),

  find: (search: Search, progress: Progress): Promise<number> =>
    withSpareCores((run) => findRound(search, run, undefined, throttled(progress))),

  compare: (comparing: Comparing, progress: Progress): Promise<Table> =>
    withSpareCores((run) => compare(comparing, run, throttled(progress))),

  par: (game: Game, sample: Omit<Sample, 'mode'>, progress: Progress): Promise<ParSheet> =>
    withSpareCores((run) => parSheet(game, sample, run, (stage) => throttled(progress, stage))),

  tune: (tuning: Tuning, onStep: (step: TuningStep) => void, progress: Progress): Promise<GameMath> => {
    const reading = throttled(progress, 'Reading the RTP');
    return withSpareCores((run) =>
      tune(tuning, run, (step) => (step.stage === 'progress' ? reading(step.fraction) : onStep(step))),
    );
  },

  quickFigures,

  published: readPublished,

  book: (
    picked: PickedFolder,
    wanted: WantedBook,
    progress: Progress,
  ): ReturnType<typeof readPublishedBook> =>
    readPublishedBook(picked, wanted, throttled(progress, 'Streaming the books')),

  async record(
    game: Game,
    measuring: Measuring,
    progress: Progress,
  ): Promise<{ figures: FiguresFile; seeds: SeedsFile }> {
    const figures = await withSpareCores((run) =>
      measureFigures(game, measuring, run, (mode) => throttled(progress, `Measuring ${mode} mode`)),
    );
    const { file } = findRareSeeds({ ...game, figures: figures.modes }, SEED_SEARCH_LIMIT, (name) =>
      progress(0, `Searching for ${name}`),
    );
    return { figures, seeds: file };
  },
};

export type Tasks = typeof tasks;

expose(tasks);
