import type { Version } from '../../analysis/compare.ts';
import { withMath } from '../../analysis/edits/math-files.ts';
import type { Wish } from '../../analysis/find-round.ts';
import { modesTable } from '../../analysis/report/par-sheet.ts';
import { describeStep, figureWords, verdictOn } from '../../analysis/tuning/step-words.ts';
import type { Targets } from '../../analysis/tuning/targets.ts';
import type { Tuning, TuningStep } from '../../analysis/tuning/tune.ts';
import type { TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import type { FiguresFile, SeedsFile } from '../../engine/config/records-schema.ts';
import { seededDealer } from '../../engine/dealer.ts';
import type { Game, Mode } from '../../engine/game.ts';
import { type Lane, newLane, type TaskTools } from '../work/lane.ts';
import type { Measurement, Sample } from '../work/measurement.ts';
import type { Editing } from './editing.ts';
import type { LaneName, StudioStore } from './state.ts';
import type { Viewer } from './viewer.ts';

export interface Working {
  cancel(lane: LaneName): void;
  measure(change?: Partial<Sample>): void;
  /** Asking again for the same kind of round finds the next one. */
  find(wish: Wish): void;
  compare(versions: () => Promise<[Version, Version]>, mode: Mode): void;
  tune(targets: Targets, options: Pick<Tuning, 'spacing'>): void;
  par(): void;
  /** Measures to `precision`, and puts `figures.json` and `scenarios.json` in the draft. */
  record(precision: number): void;
}

const COMPARE_BLOCKS = { base: 500, buy: 100 };
/** A buy mode's interval may be this many times the base mode's. */
const BUY_SLACK = 3;
/** Lets a number be typed to its end. */
const SETTLE_MS = 60;

export const recordText = (record: FiguresFile | SeedsFile): string => `${JSON.stringify(record, null, 2)}\n`;

/** Starts each long task in a worker of its own, and puts what it finds in the store. */
export function working(store: StudioStore, editor: Editing, viewer: Viewer): Working {
  const { getState, setState } = store;
  const lanes = new Map<LaneName, Lane>();
  const run = <Result>(
    name: LaneName,
    task: (tools: TaskTools, game: Game) => Promise<Result>,
    onDone: (result: Result, game: Game) => void,
  ): void => {
    const { game } = getState();
    if (!game) return;
    const lane =
      lanes.get(name) ??
      newLane((state) => setState(({ tasks }) => ({ tasks: { ...tasks, [name]: state } })));
    lanes.set(name, lane);
    lane.run(
      (tools) => task(tools, game),
      (result) => onDone(result, game),
    );
  };

  const records = async (
    { tasks, progress }: TaskTools,
    game: Game,
    precision: number,
  ): Promise<TextFiles> => {
    const measuring = {
      seed: getState().sample.seed,
      precision: { base: precision, buy: BUY_SLACK * precision },
    };
    const { figures, seeds } = await tasks.record(game, measuring, progress);
    return { 'figures.json': recordText(figures), 'scenarios.json': recordText(seeds) };
  };

  const measure: Working['measure'] = (change) => {
    const sample = {
      ...getState().sample,
      ...change,
      ...(!getState().game?.math.buy && { mode: 'base' as const }),
    };
    setState({ sample });
    const task = ({ tasks, progress, heard }: TaskTools, game: Game): Promise<Measurement> =>
      tasks.measure(
        game,
        sample,
        heard((fraction: number, measurement?: Measurement) => {
          progress(fraction);
          if (measurement) setState({ measurement });
        }),
      );
    run('measure', task, (measurement) => setState({ measurement }));
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  store.subscribe(({ game }, previous) => {
    const [now, before] = [game, previous.game].map((each) =>
      JSON.stringify([each?.mathHash, each?.figures]),
    );
    if (now === before) return;
    clearTimeout(timer);
    timer = setTimeout(measure, SETTLE_MS);
  });
  measure();

  let last = { asked: '', seed: -1 };
  return {
    cancel: (name) => lanes.get(name)?.cancel(),
    measure,

    find(wish) {
      const asked = JSON.stringify([getState().game?.mathHash, wish]);
      const stored = getState().game?.seeds[wish.scenarios[0] ?? '']?.[0];
      const plain =
        wish.mode === 'base' && wish.scenarios.length === 1 && !wish.least && wish.most === undefined;
      const from = asked === last.asked ? last.seed + 1 : (plain && stored) || 0;
      run(
        'find',
        ({ tasks, progress }, { math }) => tasks.find({ math, wish, from }, progress),
        (seed, game) => {
          last = { asked, seed };
          viewer.watch(seededDealer(game, seed)(wish.mode), `Seed ${seed}`);
        },
      );
    },

    compare(versions, mode) {
      const { seed } = getState().sample;
      setState({ comparison: undefined });
      run(
        'compare',
        async ({ tasks, progress }) =>
          tasks.compare({ versions: await versions(), mode, seed, blocks: COMPARE_BLOCKS[mode] }, progress),
        (comparison) => setState({ comparison }),
      );
    },

    tune(targets, options) {
      const { sample, draft } = getState();
      const log = (step: TuningStep): void =>
        setState(({ tuneLog }) => ({ tuneLog: [...tuneLog, describeStep(step)] }));
      setState({ tuneLog: [], tuned: undefined });
      run(
        'tune',
        async (tools, { id, math }) => {
          const tuning = { math, targets, seed: sample.seed, ...options };
          const files = withMath(
            draft.lastGood,
            await tools.tasks.tune(tuning, tools.heard(log), tools.progress),
          );
          return { ...files, ...(await records(tools, loadGame(id, files), targets.precision)) };
        },
        (files, { id, mathHash: from }) => {
          const game = loadGame(id, files);
          const { base } = game.figures;
          setState({
            tuneLog: [...getState().tuneLog, ...(base ? [`confirmed: ${figureWords(base)}`] : [])],
            tuned: { files, from, table: modesTable(game, []), verdict: verdictOn(targets, game.figures) },
          });
        },
      );
    },

    par() {
      const { seed, rounds } = getState().sample;
      setState({ sheet: undefined });
      run(
        'par',
        ({ tasks, progress }, game) => tasks.par(game, { seed, rounds }, progress),
        (sheet) => setState({ sheet }),
      );
    },

    record: (precision) =>
      run(
        'record',
        (tools, game) => records(tools, game, precision),
        (files) => editor.edit(files),
      ),
  };
}
