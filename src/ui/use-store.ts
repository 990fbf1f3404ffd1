import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameStore } from '../store/game-store.ts';
import type { GameState } from '../store/state.ts';

/** What changes many times in a round. The screen is not drawn afresh for these: only the parts that follow them are. */
export const FLEETING: readonly (keyof GameState)[] = ['cursor', 'view', 'win'];

/** The store's state, for a component that is to be drawn again whenever one of its keys changes. */
export function useFollowing(store: GameStore, key: keyof GameState): GameState {
  const [, redraw] = useState<unknown>();
  useLayoutEffect(
    () => store.subscribe((state, previous) => state[key] !== previous[key] && redraw({})),
    [store, key],
  );
  return store.getState();
}
