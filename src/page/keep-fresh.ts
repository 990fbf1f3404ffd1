import type { Backend } from '../backends/backend.ts';
import type { GameStore } from '../store/game-store.ts';

const URGENT_MS = 5000;
const IDLE_MS = 60_000;

/** Tells the store what the browser knows, and has it ask the server whenever the page could be out of date. */
export function keepFresh({ getState, setState }: GameStore, backend: Backend): void {
  const { pollsBalance } = getState();
  const refresh = (): void => {
    if (!document.hidden) getState().refresh();
  };
  const look = (): void => {
    setState({ hidden: document.hidden });
    refresh();
  };
  setState({ hidden: document.hidden });
  document.addEventListener('visibilitychange', look);
  addEventListener('online', refresh);
  // Another window may have played, or changed the wallet.
  if (pollsBalance) addEventListener('focus', refresh);
  setInterval(() => {
    const { unreachable, dialog } = getState();
    if (unreachable || (pollsBalance && dialog === 'history')) refresh();
  }, URGENT_MS);
  if (pollsBalance) setInterval(refresh, IDLE_MS);
  if (backend.isUnsafeToLeave)
    addEventListener('beforeunload', (event) => backend.isUnsafeToLeave?.() && event.preventDefault());
}
