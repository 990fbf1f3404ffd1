import { withMath } from '../../analysis/edits/math-files.ts';
import type { RoundFilter } from '../../analysis/find-round.ts';
import type { Measuring } from '../../analysis/measure.ts';
import { issuedSheet } from '../../analysis/report/issued-sheet.ts';
import { modesTable } from '../../analysis/report/par-sheet.ts';
import { describeStep, figureWords, verdictOn } from '../../analysis/tuning/step-words.ts';
import { READING_SHARE, type Targets } from '../../analysis/tuning/targets.ts';
import type { Tuning, TuningStep } from '../../analysis/tuning/tune.ts';
import type { TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import { seededDealer } from '../../engine/dealer.ts';
import type { Game, GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { recordText } from '../../report/record-text.ts';
import { hasErrors } from '../project/merge.ts';
import { check } from '../project/project.ts';
import type { Measurement } from '../work/measurement.ts';
import { createTaskRunner, type TaskRunner, type TaskTools } from '../work/task-runner.ts';
import type { DraftEditor } from './draft-editor.ts';
import type { RoundViewer } from './round-viewer.ts';
import { sampleOf } from './sample.ts';
import type { SampleFields, StudioState, StudioStore, TaskName } from './state.ts';

export interface NamedFiles {
  name: string;
  files: TextFiles;
}

export interface TaskActions {
  cancel(runner: TaskName): void;
  /** Ends every task, and starts no more. */
  stop(): void;
  /** Every task that starts afterwards uses these. */
  setSample(change: Partial<SampleFields>): void;
  measure(): void;
  /** Asking again for the same kind of round finds the next one. */
  find(filter: RoundFilter): void;
  compare(versions: () => Promise<[NamedFiles, NamedFiles]>, mode: Mode): void;
  tune(targets: Targets, options: Pick<Tuning, 'spacing' | 'keepsNearStrips'>): void;
  par(): void;
  /** Measures to `precision`, and puts `figures.json` and `scenarios.json` in the draft. */
  record(precision: number): void;
  /** Calls back with the exact figures of the game as it is now, if it has any that are known or quickly had. */
  exactFigures(onDone: (figures: Figures | undefined) => void): void;
}

const COMPARE_BLOCKS = { base: 500, buy: 100 };
/** A buy mode's interval may be this many times the base mode's. */
const BUY_INTERVAL_FACTOR = 3;
/** Lets a number be typed to its end. */
const DEBOUNCE_MS = 60;

const HAS_ERRORS = 'The draft has errors. Mend them first, or press Undo.';
const EDITED_MEANWHILE = 'The math was edited while it was being measured, so nothing was recorded.';

function loadVersion({ name, files }: NamedFiles): Game {
  const { game, faults } = check(name, files);
  if (!game) throw new Error(`${name} has errors. ${faults[0]?.message}`);
  return game;
}

/** The math that Undo would go back to, if that is other math. So a half-typed number is never the one compared with. */
function mathBeforeEdit({ undos, game, source }: StudioState): GameMath | undefined {
  const files = undos.at(-1)?.lastGood;
  const before = files && check(source.id, files).game;
  return before?.mathHash === game?.mathHash ? undefined : before?.math;
}

/** Starts each long task in a worker of its own, and puts what it finds in the store. */
export function createTaskActions(store: StudioStore, editor: DraftEditor, viewer: RoundViewer): TaskActions {
  const { getState, setState } = store;
  const runners = new Map<TaskName, TaskRunner>();
  const run = <Result>(
    name: TaskName,
    task: (tools: TaskTools, game: Game) => Promise<Result>,
    onDone: (result: Result, game: Game) => void,
  ): void => {
    const { game } = getState();
    if (!game) return;
    const runner =
      runners.get(name) ??
      createTaskRunner((state) => setState(({ tasks }) => ({ tasks: { ...tasks, [name]: state } })));
    runners.set(name, runner);
    runner.run(
      (tools) => task(tools, game),
      (result) => onDone(result, game),
    );
  };

  /** The seed and rounds for a result that will pass for the draft's, and so cannot be of the last good math. */
  const draftSample = (): ReturnType<typeof sampleOf> => {
    if (hasErrors(getState().draft)) throw new Error(HAS_ERRORS);
    return sampleOf(getState());
  };

  const records = async (
    { tasks, progress }: TaskTools,
    game: Game,
    seed: number,
    precision: Measuring['precision'],
  ): Promise<TextFiles> => {
    const { figures, seeds } = await tasks.record(game, { seed, precision }, progress);
    return { 'figures.json': recordText(figures), 'scenarios.json': recordText(seeds) };
  };

  const measure = (): void => {
    const task = ({ tasks, progress, workerCallback }: TaskTools, game: Game): Promise<Measurement> =>
      tasks.measure(
        game,
        sampleOf(getState()),
        mathBeforeEdit(getState()),
        workerCallback((fraction: number, measurement?: Measurement) => {
          progress(fraction);
          if (measurement) setState({ measurement });
        }),
      );
    run('measure', task, (measurement) => setState({ measurement }));
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = store.subscribe(({ game, draft }, previous) => {
    if (game?.mathHash !== previous.game?.mathHash || (draft !== previous.draft && hasErrors(draft)))
      runners.get('record')?.cancel(EDITED_MEANWHILE);
    const [now, before] = [game, previous.game].map((each) =>
      JSON.stringify([each?.mathHash, each?.figures]),
    );
    if (now === before) return;
    clearTimeout(timer);
    timer = setTimeout(measure, DEBOUNCE_MS);
  });
  measure();

  let last = { asked: '', seed: -1 };
  return {
    cancel: (name) => runners.get(name)?.cancel(),
    stop() {
      unsubscribe();
      clearTimeout(timer);
      for (const runner of runners.values()) runner.cancel();
    },
    setSample: (change) => setState(({ sample }) => ({ sample: { ...sample, ...change } })),
    measure,

    find(filter) {
      const asked = JSON.stringify([getState().game?.mathHash, filter]);
      const stored = getState().game?.seeds[filter.scenarios[0] ?? '']?.[0];
      const plain =
        filter.mode === 'base' && filter.scenarios.length === 1 && !filter.least && filter.most === undefined;
      const from = asked === last.asked ? last.seed + 1 : (plain && stored) || 0;
      run(
        'find',
        ({ tasks, progress }, { math }) => tasks.find({ math, filter, from }, progress),
        (seed, game) => {
          last = { asked, seed };
          viewer.watch(seededDealer(game, seed)(filter.mode), `Seed ${seed}`);
        },
      );
    },

    compare(versions, mode) {
      setState({ comparison: undefined });
      run(
        'compare',
        async ({ tasks, progress }) => {
          const { seed } = sampleOf(getState());
          const [first, second] = await versions();
          const games: [Game, Game] = [loadVersion(first), loadVersion(second)];
          const table = await tasks.compare(
            { versions: games, mode, seed, blocks: COMPARE_BLOCKS[openingOf(games[0].math, mode)] },
            progress,
          );
          return { table, sides: games.map(({ id, mathHash }) => ({ name: id, mathHash })) };
        },
        (comparison) => setState({ comparison }),
      );
    },

    tune(targets, options) {
      const { draft } = getState();
      const log = (step: TuningStep): void =>
        setState(({ tuneLog }) => ({ tuneLog: [...tuneLog, describeStep(step)] }));
      setState({ tuneLog: [], tuned: undefined });
      run(
        'tune',
        async (tools, { id, math }) => {
          const { seed } = draftSample();
          const tuning = { math, targets, seed, ...options };
          const files = withMath(
            draft.lastGood,
            await tools.tasks.tune(tuning, tools.workerCallback(log), tools.progress),
          );
          const precision = { base: READING_SHARE * targets.precision, buy: targets.precision };
          return { ...files, ...(await records(tools, loadGame(id, files), seed, precision)) };
        },
        (files, { id, mathHash: from }) => {
          const game = loadGame(id, files);
          const { math, mathHash, figures } = game;
          const confirmed = figures[targets.mode ?? 'base'];
          setState({
            tuneLog: [
              ...getState().tuneLog,
              ...(confirmed ? [`confirmed: ${figureWords(confirmed, true)}`] : []),
            ],
            tuned: {
              files,
              math,
              mathHash,
              from,
              table: modesTable(game, []),
              verdict: verdictOn(targets, figures),
            },
          });
        },
      );
    },

    par() {
      setState({ par: undefined });
      run(
        'par',
        async ({ tasks, progress }, game) => {
          const { seed, rounds } = draftSample();
          const imprint = await (await import('../work/imprint.ts')).imprintOf(game);
          const sheet = issuedSheet(await tasks.par(game, { seed, rounds }, progress), imprint);
          return { sheet, game, rounds };
        },
        (par) => setState({ par }),
      );
    },

    record: (precision) =>
      run(
        'record',
        (tools, game) =>
          records(tools, game, draftSample().seed, { base: precision, buy: BUY_INTERVAL_FACTOR * precision }),
        (files) => editor.edit(files),
      ),

    exactFigures(onDone) {
      const { game, measurement } = getState();
      if (measurement?.exact && measurement.mathHash === game?.mathHash) onDone(measurement.exact);
      else run('export', ({ tasks }, each) => tasks.quickFigures(each), onDone);
    },
  };
}
