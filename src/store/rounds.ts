import type { Session } from '../backends/backend.ts';
import { type AutoplayStop, reasonToStop, risksTooMuch } from './autoplay.ts';
import type { Context } from './context.ts';
import { type Presenter, presenter } from './presenter.ts';
import { costOf, type GameActions, isFree, type Notice, type Speed } from './state.ts';

type RoundActions = Omit<Presenter, 'present'> &
  Pick<GameActions, 'start' | 'spin' | 'startAutoplay' | 'stopAutoplay'>;

/** Milliseconds between rounds of autoplay. */
const AUTOPLAY_GAP: Record<Speed, number> = { normal: 550, turbo: 300, instant: 0 };
/** Notices that a new round makes stale. */
const PASSING: Notice['kind'][] = [
  'tooLittleMoney',
  'offline',
  'unsettled',
  'malformed',
  'notForced',
  'newSession',
  'notPlayed',
  'resultLost',
  'unknownResult',
  'maintenance',
  'roundsPlayed',
  'lossLimit',
  'winLimit',
  'featureWon',
];

/** The life of a paid round: stake, presentation, minimum duration, and the next one in autoplay. */
export function roundActions(context: Context, unfinished: Session['unfinished']): RoundActions {
  const { get, set, backend, wait, notify, fail } = context;
  let tooSoon = false;
  let onceAllowed: (() => void) | undefined;

  const startTiming = (): void => {
    const { minimumRoundDuration } = get().switches;
    if (!minimumRoundDuration) return;
    tooSoon = true;
    wait(minimumRoundDuration, () => {
      tooSoon = false;
      onceAllowed?.();
      onceAllowed = undefined;
    });
  };

  const carryOn = (): void => {
    const { autoplay, settings } = get();
    if (autoplay) wait(AUTOPLAY_GAP[settings.speed], () => get().autoplay === autoplay && play('base'));
  };

  const { present, ...presenting } = presenter(context, (ticket, change) => {
    backend.markShown(ticket.id).catch(fail);
    const { autoplay: running, net } = { ...get(), ...change };
    const autoplay = running && { ...running, net: running.net + ticket.payout - ticket.stake };
    const stop: AutoplayStop | undefined = autoplay ? reasonToStop(autoplay, ticket) : undefined;
    set({
      ...change,
      phase: tooSoon ? 'playing' : 'idle',
      net: net + ticket.payout,
      autoplay: stop ? null : autoplay,
    });
    if (stop) notify({ kind: stop });
    if (!tooSoon) carryOn();
    else {
      onceAllowed = () => {
        set({ phase: 'idle' });
        carryOn();
      };
    }
  });

  const play = async (mode: string): Promise<void> => {
    if (get().only) return;
    get().closeReplay();
    const { balance, settings, config, autoplay, notices, dialog } = get();
    // Autoplay runs on behind the help or the menu.
    const closed = { dialog: dialog === 'buy' ? null : dialog };
    if (balance < settings.bet * costOf(config, mode)) {
      set({ ...closed, autoplay: null });
      notify({ kind: 'tooLittleMoney' });
      return;
    }
    set({
      ...closed,
      phase: 'playing',
      awaiting: mode,
      win: 0,
      finished: null,
      autoplay: autoplay && { ...autoplay, left: autoplay.left - 1 },
      notices: notices.filter(({ kind }) => !PASSING.includes(kind)),
    });
    try {
      const reply = await backend.spin(settings.bet, mode);
      if ('ticket' in reply) {
        startTiming();
        present(reply.ticket, 0, {
          awaiting: null,
          balance: reply.balance,
          net: get().net - reply.ticket.stake,
        });
        return;
      }
      notify(reply.refused);
      set({ balance: reply.balance });
    } catch (error) {
      fail(error);
    }
    set({ phase: 'idle', awaiting: null, autoplay: null });
  };

  return {
    ...presenting,

    start() {
      if (get().phase !== 'loading') return;
      if (!unfinished) {
        set({ phase: 'idle' });
        return;
      }
      startTiming();
      present(unfinished.ticket, unfinished.cursor, { net: -unfinished.ticket.stake });
    },

    async spin(mode = 'base') {
      if (isFree(get()) && !(mode !== 'base' && get().switches.disabledBuyFeature)) await play(mode);
    },

    startAutoplay(plan) {
      const { switches, settings } = get();
      if (!isFree(get()) || get().only || switches.disabledAutoplay || plan.rounds < 1) return;
      const autoplay = { ...plan, left: plan.rounds, net: 0 };
      if (risksTooMuch(autoplay, settings.bet)) {
        notify({ kind: 'lossLimit' });
        return;
      }
      set({ autoplay, dialog: null });
      play('base');
    },

    stopAutoplay: () => set({ autoplay: null }),
  };
}
