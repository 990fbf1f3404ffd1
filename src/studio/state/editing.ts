import type { TextFiles } from '../../engine/config/game-files.ts';
import type { Draft } from '../project/drafts.ts';
import { check, type Project, sameFiles } from '../project/project.ts';
import type { StudioStore } from './state.ts';

export interface Editing {
  /** Edits that follow one another with the same `place` are one step to undo. */
  edit(change: TextFiles, place?: string): void;
  /** As one step to undo. */
  replace(files: TextFiles): void;
  undo(): void;
  redo(): void;
  /** Goes back to the folder as it is now, as one step to undo. */
  revert(): void;
  /** The folder was saved. A draft with no edits follows it, and one with edits is left alone. */
  sourceChanged(source: Project): void;
  keep(name: string): void;
}

const UNDO_STEPS = 200;
const NOT_KEPT =
  'Your draft cannot be kept: this browser refuses storage, or holds a draft that this version cannot read. Export your work before you leave.';

/** Every change to the draft. It loads the files, keeps the last good math if they are invalid, and saves. */
export function editing({ getState, setState }: StudioStore, save: (draft: Draft) => Promise<void>): Editing {
  let lastPlace: string | undefined;

  const load = (change: Partial<Draft>, place?: string): void => {
    const { source, draft: before } = getState();
    const draft = { ...before, ...change };
    const checked = check(source.id, draft.files);
    if ('game' in checked) draft.lastGood = draft.files;
    lastPlace = place;
    setState({ faults: [], ...checked, draft });
  };
  const apply = (change: Partial<Draft>, place?: string): void => {
    load(change, place);
    save(getState().draft).catch(() => setState({ notice: NOT_KEPT }));
  };
  const step = (change: Partial<Draft>, place?: string): void => {
    const { draft, undos } = getState();
    const joined = place !== undefined && place === lastPlace;
    setState({ undos: joined ? undos : [...undos, draft.files].slice(-UNDO_STEPS), redos: [] });
    apply(change, place);
  };
  const travel = (from: 'undos' | 'redos', to: 'undos' | 'redos'): void => {
    const state = getState();
    const files = state[from].at(-1);
    if (!files) return;
    setState({ [from]: state[from].slice(0, -1), [to]: [...state[to], state.draft.files] });
    apply({ files });
  };
  const revert = (): void => step({ files: getState().source.files, origin: getState().source.files });

  const { source, draft } = getState();
  const lastGood = check(source.id, draft.lastGood);
  if ('game' in lastGood) setState(lastGood);
  apply({});

  return {
    edit: (change, place) => step({ files: { ...getState().draft.files, ...change } }, place),
    replace: (files) => step({ files }),
    undo: () => travel('undos', 'redos'),
    redo: () => travel('redos', 'undos'),
    revert,
    sourceChanged(next) {
      const { files, origin } = getState().draft;
      setState({ source: next });
      if (!sameFiles(files, origin) || sameFiles(files, next.files)) return;
      // Not saved: nothing here was edited, and another tab may have stored a draft that was.
      setState({ undos: [...getState().undos, files].slice(-UNDO_STEPS), redos: [] });
      load({ files: next.files, origin: next.files });
    },
    keep(name) {
      const { kept, lastGood: files } = getState().draft;
      apply({ kept: [...kept, { name, files }] });
    },
  };
}
