import { z } from 'zod';
import { filesSchema } from '../project/drafts.ts';
import { sameFiles } from '../project/project.ts';
import type { StudioStore } from './state.ts';

const STEPS_STORED = 20;

const revisions = z.array(z.object({ files: filesSchema, lastGood: filesSchema }));
const historySchema = z.object({ format: z.literal(1), at: filesSchema, undos: revisions, redos: revisions });

/** Carries the last steps to undo over a reload, or a visit to another game, so that a Revert can still be taken back. */
export function persistUndoHistory({ getState, setState }: StudioStore): void {
  const key = `reelwright.studio.undo/${getState().source.id}`;
  // Where storage is refused or full, the page starts with nothing to undo.
  try {
    const { at, undos, redos } = historySchema.parse(JSON.parse(sessionStorage.getItem(key) ?? ''));
    if (sameFiles(at, getState().draft.files)) setState({ undos, redos });
  } catch {}
  addEventListener('pagehide', () => {
    const { draft, undos, redos } = getState();
    const steps = { undos: undos.slice(-STEPS_STORED), redos: redos.slice(-STEPS_STORED) };
    try {
      sessionStorage.setItem(key, JSON.stringify({ format: 1, at: draft.files, ...steps }));
    } catch {}
  });
}
