import type { Context } from './context.ts';

/** Keeps the history fresh while its dialog is open. Returns the function that reads it again. */
export function followHistory({ get, set, subscribe, backend }: Context): () => Promise<void> {
  let reads = 0;
  const read = async (): Promise<void> => {
    if (get().dialog !== 'history') return;
    const mine = ++reads;
    const tickets = await backend.history().catch(() => undefined);
    const { dialog, awaiting, replay, showing, history } = get();
    // A round that is on its way or on screen is left out, since its line would give its win away.
    if (mine !== reads || dialog !== 'history' || awaiting) return;
    const unseen = replay ? undefined : showing?.ticket.id;
    set({ history: tickets?.filter(({ id }) => id !== unseen) ?? history, historyFailed: !tickets });
  };
  subscribe((state, previous) => {
    if ((['dialog', 'awaiting', 'finished'] as const).some((key) => state[key] !== previous[key])) read();
  });
  return read;
}
