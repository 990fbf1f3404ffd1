import type { TextFiles } from '../../engine/config/game-files.ts';
import type { Draft } from '../project/drafts.ts';
import { followingFolder, isEdited, withVersion } from '../project/merge.ts';
import { check, type Project, sameFiles } from '../project/project.ts';
import type { Revision, StudioState, StudioStore } from './state.ts';

export interface DraftEditor {
  /** Edits that follow one another with the same `place` are one step to undo, until `endStep`. */
  edit(change: TextFiles, place?: string): void;
  endStep(): void;
  /** As one step to undo. */
  replace(files: TextFiles): void;
  undo(): void;
  redo(): void;
  /** Goes back to the folder as it is now, as one step to undo. */
  revert(): void;
  /** Goes on with the draft, although the folder has been saved since it began. */
  ignoreFolder(): void;
  /** The folder was saved. A draft with no edits follows it, and one with edits is left alone. */
  sourceChanged(source: Project): void;
  /** Takes in what another tab has made of the draft. */
  receive(draft: Draft): void;
  /** Keeps the draft as it stands, with any errors. A name that is taken gets a number. */
  keep(name: string): void;
  deleteKept(name: string): void;
}

const UNDO_STEPS = 200;

/** Every change to the draft. It loads the files, and stays on the last good math if they are invalid. */
export function createDraftEditor({ getState, setState }: StudioStore): DraftEditor {
  let lastPlace: string | undefined;

  const load = (draft: Draft, more: Partial<StudioState> = {}): void => {
    const { id } = getState().source;
    const checked = check(id, draft.files);
    const { game, warnings, loaded = draft.lastGood } = checked.game ? checked : check(id, draft.lastGood);
    setState({ ...more, game, warnings, faults: checked.faults, draft: { ...draft, lastGood: loaded } });
  };
  const revision = (): Revision => ({ files: getState().draft.files, lastGood: getState().draft.lastGood });
  const step = (change: Partial<Draft>, place?: string): void => {
    const { draft, undos } = getState();
    if (sameFiles(change.files ?? draft.files, draft.files)) {
      setState({ draft: { ...draft, ...change, ...revision() } });
      return;
    }
    const steps =
      place !== undefined && place === lastPlace ? undos : [...undos, revision()].slice(-UNDO_STEPS);
    lastPlace = place;
    // The 1 on the way to 1,000 was never meant, so an invalid step falls back on the math from before the step.
    const lastGood = steps.at(-1)?.lastGood ?? draft.lastGood;
    load({ ...draft, lastGood, ...change }, { undos: steps, redos: [] });
  };
  const moveInHistory = (from: 'undos' | 'redos', to: 'undos' | 'redos'): void => {
    const state = getState();
    const next = state[from].at(-1);
    lastPlace = undefined;
    if (next)
      load(
        { ...state.draft, ...next },
        { [from]: state[from].slice(0, -1), [to]: [...state[to], revision()] },
      );
  };

  load(followingFolder(getState().draft, getState().source.files));

  return {
    edit: (change, place) => step({ files: { ...getState().draft.files, ...change } }, place),
    endStep() {
      lastPlace = undefined;
    },
    replace: (files) => step({ files }),
    undo: () => moveInHistory('undos', 'redos'),
    redo: () => moveInHistory('redos', 'undos'),
    revert: () => step({ files: getState().source.files, origin: getState().source.files }),
    ignoreFolder: () => step({ origin: getState().source.files }),
    sourceChanged(source) {
      setState({ source });
      step(followingFolder(getState().draft, source.files));
    },
    receive: (draft) =>
      step(isEdited(draft) ? draft : followingFolder(draft, getState().source.files), 'another tab'),
    keep(name) {
      const { kept, files } = getState().draft;
      step({ kept: withVersion(kept, { name, files }) });
    },
    deleteKept: (name) => step({ kept: getState().draft.kept.filter((each) => each.name !== name) }),
  };
}
