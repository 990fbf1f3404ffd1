import { localBackend } from '../../src/backends/local/local-backend.ts';
import { memoryHost as hostOver } from '../../src/backends/local/memory-host.ts';
import { roundSource } from '../../src/backends/local/round-source.ts';
import { readGame, shippedFolders } from '../../src/cli/game-folder.ts';
import { openGameStore } from '../../src/store/game-store.ts';

export const SHIPPED = shippedFolders().map(readGame);

export function shipped(id) {
  return SHIPPED.find((game) => game.id === id);
}

/** A browser's storage, as a map that a test can read and damage. */
export function memoryHost(entries = {}) {
  const items = new Map(Object.entries(entries));
  return { items, ...hostOver(items) };
}

/** Opens a game as a page load does. `dealt` collects every round that the engine deals. */
export async function openClient(game, host, forcing = { seed: 1 }, dealt = [], options = {}) {
  const source = await roundSource(game, forcing);
  const deal = (mode) => {
    dealt.push(source(mode));
    return dealt.at(-1);
  };
  const store = await openGameStore(localBackend(game, deal, host), { wait() {}, ...options });
  store.getState().start();
  return store;
}

/** A `wait` and a `now` for the store, whose time passes only when a test says so. */
export function timers() {
  let now = 0;
  let pending = [];
  return {
    now: () => now,
    wait: (milliseconds, then) => pending.push({ at: now + milliseconds, run: then }),
    pass(milliseconds) {
      now += milliseconds;
      for (let due = pending.find(({ at }) => at <= now); due; due = pending.find(({ at }) => at <= now)) {
        pending = pending.filter((timer) => timer !== due);
        due.run();
      }
    },
  };
}

/** Resolves once the backend has answered everything that it was asked. */
export function settled() {
  return new Promise((done) => setImmediate(done));
}
