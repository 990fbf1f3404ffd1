import type { Opening } from './project/opening.ts';
import type { Editing } from './state/editing.ts';
import type { StudioState } from './state/state.ts';
import type { Viewer } from './state/viewer.ts';
import type { Working } from './state/working.ts';
import type { Picked } from './work/published.ts';

export interface Studio extends Pick<Opening, 'catalog' | 'ids' | 'artOf'> {
  editor: Editing;
  viewer: Viewer;
  work: Working;
  /** Does something that may be refused, and shows why if it is. */
  attempt(action: () => unknown): void;
  /** Goes to another game, once this draft is stored. */
  open(id: string): Promise<void>;
  /** Takes the game and its draft out of this browser. */
  forget(): Promise<void>;
  /** Leaves the draft, which is stored, and shows a publish folder. */
  leaveFor(published: Picked): void;
  notify(notice: string | undefined): void;
}

/** What every part of the studio is drawn from. */
export interface StudioProps {
  state: StudioState;
  studio: Studio;
}
