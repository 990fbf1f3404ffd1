import type { Backend } from '../backends/backend.ts';
import type { GameActions, GameState, Notice } from './state.ts';

/** Calls `then` after so many milliseconds of real time. */
export type Wait = (milliseconds: number, then: () => void) => void;

/** What the store's actions work with. */
export interface Context {
  get(): GameState & GameActions;
  set(change: Partial<GameState>): void;
  backend: Backend;
  wait: Wait;
  notify(notice: Notice): void;
  fail(error: unknown): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
