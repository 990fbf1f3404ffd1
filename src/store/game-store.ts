import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Backend, noticeOf } from '../backends/backend.ts';
import type { Wait } from './context.ts';
import { roundActions } from './rounds.ts';
import { type GameActions, type GameState, isFree, type Notice, type Settings } from './state.ts';
import { type Switches, strictest } from './switches.ts';
import { openingView } from './view.ts';

export type GameStore = StoreApi<GameState & GameActions>;

export interface StoreOptions {
  wait: Wait;
  preferred?: Partial<Settings>;
  switches?: Switches;
}

const DEFAULTS = { speed: 'normal', muted: false, volume: 0.7 } as const;

/** Opens the backend and returns the one store that the stage, the sound and the controls share. */
export async function openGameStore(
  backend: Backend,
  { wait, preferred = {}, switches: ofSite = {} }: StoreOptions,
): Promise<GameStore> {
  let store: GameStore | undefined;
  const early: Notice[] = [];
  const notify = (notice: Notice): void => {
    if (!store) early.push(notice);
    store?.setState(({ notices }) => ({
      notices: [...notices.filter(({ kind }) => kind !== notice.kind), notice],
    }));
  };
  const fail = (error: unknown): void => notify(noticeOf(error));
  const session = await backend.open({ notify, balanceChanged: (balance) => store?.setState({ balance }) });
  const { config, bets, unfinished } = session;
  const switches = strictest(ofSite, session.switches ?? {});
  const bet =
    session.only?.bet ??
    [unfinished?.ticket.bet, session.forgetsBet ? undefined : preferred.bet].find(
      (each) => each && bets.includes(each),
    ) ??
    session.defaultBet;
  const allowed = (settings: Settings): Settings => {
    if (switches.disabledTurbo) return { ...settings, speed: 'normal' };
    return switches.disabledSuperTurbo && settings.speed === 'instant'
      ? { ...settings, speed: 'turbo' }
      : settings;
  };

  store = createStore<GameState & GameActions>((set, get) => ({
    phase: 'loading',
    config,
    currency: session.currency,
    currencyStyle: session.currencyStyle,
    social: session.social ?? false,
    remote: session.remote ?? false,
    bets,
    canTopUp: session.canTopUp ?? backend.topUp !== undefined,
    switches,
    balance: session.balance,
    net: 0,
    settings: allowed({ ...DEFAULTS, ...preferred, bet }),
    showing: null,
    awaiting: null,
    only: session.only ?? null,
    handover: session.handover ?? null,
    cursor: 0,
    view: openingView(config),
    viewBet: bet,
    win: 0,
    finished: null,
    replay: null,
    autoplay: null,
    history: null,
    notices: early,
    dialog: null,

    ...roundActions({ get, set, backend, wait, notify, fail }, unfinished),

    change({ bet: wanted, ...others }) {
      const { settings } = get();
      const next = wanted !== undefined && isFree(get()) && bets.includes(wanted) ? wanted : settings.bet;
      set({ settings: allowed({ ...settings, ...others, bet: next }) });
    },

    stepBet(steps) {
      const next = bets[bets.indexOf(get().settings.bet) + steps];
      if (next !== undefined) get().change({ bet: next });
    },

    async topUp() {
      try {
        const balance = await backend.topUp?.();
        if (balance !== undefined) set({ balance });
        get().dismiss('tooLittleMoney');
      } catch (error) {
        fail(error);
      }
    },

    openDialog(dialog) {
      set({ dialog, history: null });
      if (dialog !== 'history') return;
      // The round on screen is left out, since its line would give its win away.
      const hidden = get().replay ? undefined : get().showing?.ticket.id;
      backend.history().then((tickets) => set({ history: tickets.filter(({ id }) => id !== hidden) }), fail);
    },

    dismiss: (kind) => set(({ notices }) => ({ notices: notices.filter((notice) => notice.kind !== kind) })),
  }));
  return store;
}
