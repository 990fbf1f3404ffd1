import { memoryLog, type RoundLog } from './round-log.ts';
import type { SaveHost } from './save-store.ts';
import { noTabLock } from './tab-lock.ts';

/** A wallet of its own, apart from the player's, that lasts as long as `items` does. */
export function memoryHost(items = new Map<string, string>()): SaveHost {
  const logs = new Map<string, RoundLog>();
  const storage: ReturnType<SaveHost['storage']> = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
  return {
    storage: () => storage,
    lock: noTabLock,
    log(game) {
      const log = logs.get(game) ?? memoryLog();
      logs.set(game, log);
      return log;
    },
    watch() {},
  };
}
