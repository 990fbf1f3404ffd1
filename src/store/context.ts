import type { Backend } from '../backends/backend.ts';
import type { GameActions, GameState, Notice } from './state.ts';

/** Calls `then` after so many milliseconds of real time. */
export type Wait = (milliseconds: number, then: () => void) => void;

/** What the store's actions work with. */
export interface Context {
  get(): GameState & GameActions;
  set(change: Partial<GameState>): void;
  subscribe(listener: (state: GameState, previous: GameState) => void): void;
  backend: Backend;
  wait: Wait;
  /** Milliseconds since 1970. */
  now(): number;
  notify(notice: Notice): void;
  fail(error: unknown): void;
  /** Runs requests that change the balance one after another, so that their replies cannot cross. */
  inTurn<Result>(request: () => Promise<Result>): Promise<Result>;
}

export function queue(): Context['inTurn'] {
  let last: Promise<unknown> = Promise.resolve();
  return (request) => {
    const result = last.then(request);
    last = result.catch(() => {});
    return result;
  };
}
