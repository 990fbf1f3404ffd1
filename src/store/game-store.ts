import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Backend, Notice, Ticket } from '../backends/backend.ts';
import { toMoney } from '../engine/money.ts';
import { nextHalt } from './skip.ts';
import { costOf, type GameActions, type GameState, type Settings } from './state.ts';
import { blankView, foldViews, openingView } from './view.ts';

export type GameStore = StoreApi<GameState & GameActions>;

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Opens the backend and returns the one store that the stage and the controls share. */
export async function openGameStore(backend: Backend, preferred: Partial<Settings> = {}): Promise<GameStore> {
  let store: GameStore | undefined;
  const early: Notice[] = [];
  const notify = (notice: Notice): void => {
    if (!store) early.push(notice);
    store?.setState(({ notices }) => ({
      notices: [...notices.filter(({ kind }) => kind !== notice.kind), notice],
    }));
  };
  const fail = (error: unknown): void => notify({ kind: 'failed', detail: messageOf(error) });
  const session = await backend.open({ notify, balanceChanged: (balance) => store?.setState({ balance }) });
  const { config, bets, unfinished } = session;
  const bet =
    [unfinished?.ticket.bet, preferred.bet].find((each) => each && bets.includes(each)) ?? session.defaultBet;

  store = createStore<GameState & GameActions>((set, get) => {
    const finish = (ticket: Ticket, rest: Partial<GameState>): void => {
      backend.markShown(ticket.id).catch(fail);
      set({ ...rest, phase: 'idle', showing: null, cursor: 0, win: ticket.payout });
    };

    const giveUp = (ticket: Ticket, problem: string, balance: number): void => {
      notify({ kind: 'unplayable', detail: problem });
      finish(ticket, { balance, view: openingView(config) });
    };

    const present = (ticket: Ticket, cursor: number, balance: number): void => {
      const { round } = ticket;
      if ('problem' in round) {
        giveUp(ticket, round.problem, balance);
        return;
      }
      try {
        const views = foldViews(blankView(get().view.cells), round.events);
        moveTo(cursor, { ticket, round, views }, { balance, viewBet: ticket.bet });
      } catch (error) {
        giveUp(ticket, messageOf(error), balance);
      }
    };

    const moveTo = (
      cursor: number,
      showing: NonNullable<GameState['showing']>,
      rest: Partial<GameState> = {},
    ): void => {
      const { ticket, round, views } = showing;
      const view = views[Math.min(cursor, round.events.length)] ?? get().view;
      if (cursor >= round.events.length) finish(ticket, { ...rest, view });
      else set({ ...rest, phase: 'playing', showing, cursor, view, win: toMoney(view.total, ticket.bet) });
    };

    return {
      phase: 'loading',
      config,
      currency: session.currency,
      bets,
      canTopUp: backend.topUp !== undefined,
      balance: session.balance,
      settings: { speed: 'normal', ...preferred, bet },
      showing: null,
      cursor: 0,
      view: openingView(config),
      viewBet: bet,
      win: 0,
      notices: early,
      dialog: null,

      start() {
        if (get().phase !== 'loading') return;
        if (unfinished) present(unfinished.ticket, unfinished.cursor, get().balance);
        else set({ phase: 'idle' });
      },

      async spin(mode = 'base') {
        const { phase, balance, settings, dismiss } = get();
        if (phase !== 'idle') return;
        if (balance < settings.bet * costOf(config, mode)) {
          set({ dialog: null });
          notify({ kind: 'tooLittleMoney' });
          return;
        }
        dismiss('tooLittleMoney');
        set({ phase: 'playing', dialog: null, win: 0 });
        try {
          const reply = await backend.spin(settings.bet, mode);
          if ('ticket' in reply) {
            present(reply.ticket, 0, reply.balance);
            return;
          }
          notify(reply.refused);
          set({ phase: 'idle', balance: reply.balance });
        } catch (error) {
          fail(error);
          set({ phase: 'idle' });
        }
      },

      seek(cursor) {
        const { showing } = get();
        if (!showing) return;
        if (cursor < showing.round.events.length) backend.bookmark(showing.ticket.id, cursor).catch(fail);
        moveTo(cursor, showing);
      },

      skip() {
        const { showing, cursor, seek } = get();
        if (showing) seek(nextHalt(showing.round.events, cursor, costOf(config, showing.round.mode)));
      },

      abandon(problem) {
        const { showing, balance } = get();
        if (showing) giveUp(showing.ticket, problem, balance);
      },

      change(change) {
        const { settings, phase } = get();
        const betAllowed = change.bet !== undefined && phase === 'idle' && bets.includes(change.bet);
        set({ settings: { ...settings, ...change, bet: (betAllowed && change.bet) || settings.bet } });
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

      openDialog: (dialog) => set({ dialog }),
      dismiss: (kind) =>
        set(({ notices }) => ({ notices: notices.filter((notice) => notice.kind !== kind) })),
    };
  });
  return store;
}
