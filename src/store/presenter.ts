import { messageOf } from '../engine/message-of.ts';
import { toMoney, unitIn } from '../engine/money.ts';
import type { Context } from './context.ts';
import { nextHalt } from './skip.ts';
import {
  canSkip,
  costOf,
  type GameActions,
  type GameState,
  isFree,
  type Showing,
  type Ticket,
} from './state.ts';
import { blankView, foldViews, openingView } from './view.ts';

export interface Presenter
  extends Pick<
    GameActions,
    'seek' | 'skip' | 'onSkip' | 'showWin' | 'abandon' | 'startReplay' | 'closeReplay'
  > {
  /** Starts to show a round. `change` lands in the same update, so that no state in between gives a win away. */
  present(ticket: Ticket, cursor: number, change?: Partial<GameState>): void;
}

/** Moves the cursor through a round. `onShown` ends a paid one, and is given the state that it ends in. */
export function presenter(
  context: Context,
  onShown: (ticket: Ticket, change: Partial<GameState>) => void,
): Presenter {
  const { get, set, backend, notify, fail } = context;

  let skipWithin = (): boolean => false;

  const finish = (ticket: Ticket, change: Partial<GameState>): void => {
    const ended = { ...change, showing: null, cursor: 0, win: ticket.payout, finished: ticket };
    if (get().replay) set({ ...ended, phase: 'idle' });
    else onShown(ticket, ended);
  };

  const giveUp = (ticket: Ticket, problem: string, change: Partial<GameState> = {}): void => {
    notify({ kind: 'unplayable', detail: problem });
    finish(ticket, { ...change, view: openingView(get().config), autoplay: null });
  };

  const moveTo = (cursor: number, showing: Showing, change: Partial<GameState> = {}): void => {
    const { ticket, round, views } = showing;
    const view = views[Math.min(cursor, round.events.length)] ?? get().view;
    if (cursor >= round.events.length) finish(ticket, { ...change, view });
    else
      set({
        ...change,
        phase: 'playing',
        showing,
        cursor,
        view,
        win: toMoney(view.shown.meter, ticket.bet, view.unit),
      });
  };

  const fold = ({ round }: Ticket): Omit<Showing, 'ticket'> | string => {
    if ('problem' in round) return round.problem;
    const { config, view } = get();
    const terms = {
      config,
      cost: costOf(config, round.mode),
      cap: config.foreign?.modes[round.mode]?.max_win,
    };
    try {
      return { round, views: foldViews(blankView(view.cells, unitIn(round)), round.events, terms) };
    } catch (error) {
      return messageOf(error);
    }
  };

  const present: Presenter['present'] = (ticket, cursor, change) => {
    const folded = fold(ticket);
    if (typeof folded === 'string') giveUp(ticket, folded, change);
    else moveTo(cursor, { ticket, ...folded }, { ...change, viewBet: ticket.bet, finished: null });
  };

  return {
    present,

    seek(cursor) {
      const { showing, replay } = get();
      if (!showing) return;
      if (!replay && cursor < showing.round.events.length)
        backend.bookmark(showing.ticket.id, cursor).catch(fail);
      moveTo(cursor, showing);
    },

    skip() {
      const { showing, cursor, config, seek } = get();
      if (showing && canSkip(get()) && !skipWithin())
        seek(nextHalt(showing.round, cursor, { config, cost: costOf(config, showing.round.mode) }));
    },

    onSkip(handler) {
      skipWithin = handler;
    },

    showWin(amount) {
      const { showing, view, win } = get();
      const money = showing ? toMoney(amount, showing.ticket.bet, view.unit) : win;
      if (money !== win) set({ win: money });
    },

    abandon(problem) {
      const { showing } = get();
      if (showing) giveUp(showing.ticket, problem);
    },

    startReplay(ticket) {
      if (!isFree(get())) return;
      const { replay, view, viewBet, win } = get();
      set({ replay: replay ?? { view, viewBet, win }, dialog: null });
      present(ticket, 0);
    },

    closeReplay() {
      const { replay } = get();
      if (replay) set({ ...replay, replay: null, phase: 'idle', showing: null, cursor: 0, finished: null });
    },
  };
}
