import type { Notice } from '../backend.ts';
import type { RoundLog } from './round-log.ts';
import { newSave, type Progress, parseSave, progressSchema, type Save } from './save.ts';
import type { TabLock } from './tab-lock.ts';

export const SAVE_KEY = 'reelwright.save';
export const SET_ASIDE_KEY = `${SAVE_KEY}.damaged.`;
const PROGRESS_KEY = 'reelwright.progress.';

/** The parts of a browser that keep a save. */
export interface SaveHost {
  /** May throw, as may any call on what it returns. */
  storage(): Pick<Storage, 'getItem' | 'setItem'>;
  lock: TabLock;
  log(game: string): RoundLog;
  /** Calls back when another tab has written. */
  watch(changed: () => void): void;
}

/** The one save that all games and tabs share. If it cannot be kept, play goes on with a copy in memory. */
export class SaveStore {
  private readonly host: SaveHost;
  private readonly notify: (notice: Notice) => void;
  private save = newSave();
  private isPersistent = true;

  constructor(host: SaveHost, notify: (notice: Notice) => void) {
    this.host = host;
    this.notify = notify;
  }

  /** The save as this tab sees it now. To change it, use `update`. */
  peek(): Save {
    try {
      const stored = this.isPersistent ? parseSave(this.host.storage().getItem(SAVE_KEY) ?? '') : this.save;
      return typeof stored === 'string' ? this.save : stored;
    } catch {
      return this.save;
    }
  }

  /** Reads, changes and writes the save as one step among all tabs. `change` runs exactly once and must not throw. */
  async update(change: (save: Save) => Save): Promise<Save> {
    let changed: Save | undefined;
    const write = (newest: number): number => {
      const before = this.read();
      changed = { ...change(before), revision: Math.max(newest, before.revision) + 1 };
      this.save = changed;
      this.store();
      return this.isPersistent ? changed.revision : 0;
    };
    if (this.isPersistent) {
      await this.host.lock(() => this.peek().revision, write).catch(() => this.stopPersisting('notKept'));
    }
    if (!changed) write(0);
    return changed ?? this.save;
  }

  /**
   * Progress moves no money, so it has a key of its own and needs no lock: it is written at once, and even the
   * quickest reload finds it. If it is lost, the round is only shown again from its start.
   */
  writeProgress(game: string, id: string, cursor: number | null): void {
    const progress: Progress = { format: 1, id, cursor };
    try {
      if (this.isPersistent) this.host.storage().setItem(PROGRESS_KEY + game, JSON.stringify(progress));
    } catch {}
  }

  readProgress(game: string, id: string): number | null {
    try {
      const progress = progressSchema.parse(
        JSON.parse(this.host.storage().getItem(PROGRESS_KEY + game) ?? ''),
      );
      return progress.id === id ? progress.cursor : 0;
    } catch {
      return 0;
    }
  }

  private read(): Save {
    if (!this.isPersistent) return this.save;
    try {
      const text = this.host.storage().getItem(SAVE_KEY);
      if (text === null) return this.save;
      const stored = parseSave(text);
      if (typeof stored !== 'string') return stored;
      if (stored === 'newer') this.stopPersisting('newerSave');
      else this.setAside(text);
    } catch {
      this.stopPersisting('notKept');
    }
    return this.save;
  }

  private setAside(text: string): void {
    const storage = this.host.storage();
    let number = 1;
    while (storage.getItem(SET_ASIDE_KEY + number) !== null) number++;
    storage.setItem(SET_ASIDE_KEY + number, text);
    this.notify({ kind: 'damagedSave', detail: SET_ASIDE_KEY + number });
  }

  private store(): void {
    try {
      if (this.isPersistent) this.host.storage().setItem(SAVE_KEY, JSON.stringify(this.save));
    } catch {
      this.stopPersisting('notKept');
    }
  }

  private stopPersisting(kind: 'notKept' | 'newerSave'): void {
    this.isPersistent = false;
    this.notify({ kind });
  }
}
