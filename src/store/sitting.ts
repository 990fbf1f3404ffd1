import type { Context } from './context.ts';
import type { GameState, Ticket } from './state.ts';

/** One stretch of play from one wallet. It goes on through reloads, and across games and tabs. */
export interface Sitting {
  startedAt: number;
  /** Wins less stakes. */
  net: number;
  /** When the last spin was made. */
  spunAt: number | null;
  /** Each game's last rounds, so that one which comes back after a reload is not counted again. */
  counted: Record<string, string[]>;
}

/** Where the sitting is kept for other pages. */
export interface SittingStorage {
  read(): Sitting | undefined;
  write(sitting: Sitting): void;
  /** Runs `work` while no other tab does. */
  exclusively<Result>(work: () => Result): Promise<Result>;
  /** Calls back when another tab has written. */
  watch(changed: () => void): void;
}

export const NO_STORAGE: SittingStorage = {
  read: () => undefined,
  write() {},
  exclusively: async (work) => work(),
  watch() {},
};

const ROUNDS_REMEMBERED = 10;

export interface SittingLedger {
  /** Takes the turn to spin, unless the minimum round time since any tab's last spin is still running. */
  takeTurn(): Promise<boolean>;
  /** For a turn that led to no round. */
  giveBackTurn(): void;
  /** Counts a round. The change is for the update that shows it, so that no state in between gives its win away. */
  count(ticket: Ticket, origin: 'new' | 'earlier'): Pick<GameState, 'net'>;
  /** Bars spins for so long, at a server's word. */
  barSpinsFor(milliseconds: number): void;
}

/** Keeps the store's net position and pace in step with the sitting. */
export function openSitting({ get, set, wait, now }: Context, storage: SittingStorage): SittingLedger {
  let sitting: Sitting = { startedAt: now(), net: 0, spunAt: null, counted: {} };
  let beforeTurn = sitting.spunAt;
  let bars = 0;

  const barSpinsFor = (milliseconds: number): void => {
    const bar = ++bars;
    set({ pacedUntil: milliseconds > 0 ? now() + milliseconds : null });
    if (milliseconds > 0) wait(milliseconds, () => bar === bars && set({ pacedUntil: null }));
  };
  const pace = (): void => {
    const { minimumRoundDuration: least = 0 } = get().switches;
    // A clock that was set back must not bar the game for hours.
    barSpinsFor(sitting.spunAt === null ? 0 : Math.min(least, sitting.spunAt + least - now()));
  };
  const catchUp = (): void => {
    const { spunAt } = sitting;
    sitting = storage.read() ?? sitting;
    set({ net: sitting.net, startedAt: sitting.startedAt });
    if (sitting.spunAt !== spunAt) pace();
  };
  const change = (changes: Partial<Sitting>): void => {
    sitting = { ...sitting, ...changes };
    storage.write(sitting);
    if (changes.spunAt !== undefined) pace();
  };
  const takeTurn = (): boolean => {
    catchUp();
    if (get().pacedUntil !== null) return false;
    beforeTurn = sitting.spunAt;
    change({ spunAt: now() });
    return true;
  };

  catchUp();
  change({});
  storage.watch(catchUp);

  return {
    barSpinsFor,
    takeTurn: async () => (get().switches.minimumRoundDuration ? storage.exclusively(takeTurn) : takeTurn()),
    giveBackTurn() {
      catchUp();
      change({ spunAt: beforeTurn });
    },
    count({ id, stake, payout }, origin) {
      catchUp();
      const game = get().config.game_id;
      const ids = Object.hasOwn(sitting.counted, game) ? (sitting.counted[game] ?? []) : [];
      if (origin === 'new' || !ids.includes(id)) {
        const counted = { ...sitting.counted, [game]: [id, ...ids].slice(0, ROUNDS_REMEMBERED) };
        // Timed from the reply, the pace is never shorter here than it is on a server.
        change({ net: sitting.net + payout - stake, spunAt: now(), counted });
      }
      return { net: sitting.net };
    },
  };
}
