import type { PublicConfig } from '../engine/public-config.ts';
import { kindOf } from '../mechanic/client/registry.ts';
import type { Context } from './context.ts';
import { mayAutoplayGoOn, mayStartAutoplay } from './gate.ts';
import { afterPress } from './notices.ts';
import { type GameActions, priceOf, type Speed, type Ticket } from './state.ts';

/** Milliseconds between rounds. */
const GAP: Record<Speed, number> = { normal: 550, turbo: 300, instant: 0 };

/** Limits are money. */
export interface AutoplayPlan {
  rounds: number;
  lossLimit: number;
  winLimit: number | null;
  stopOnFeature: boolean;
}

export interface Autoplay extends AutoplayPlan {
  /** Rounds not yet started. */
  left: number;
  /** Wins less stakes since it began. */
  net: number;
}

export type AutoplayStop = 'roundsPlayed' | 'lossLimit' | 'winLimit' | 'featureWon';

/** Whether the next round, if lost, would take the loss past the limit. */
export function risksTooMuch(
  { net, lossLimit }: Pick<Autoplay, 'net' | 'lossLimit'>,
  stake: number,
): boolean {
  return stake - net > lossLimit;
}

/** Why autoplay stops after this round, if it does. `autoplay.net` already has the round. */
function reasonToStop(
  autoplay: Autoplay,
  { round, payout, stake }: Ticket,
  config: PublicConfig,
): AutoplayStop | undefined {
  const feature = 'events' in round && round.events.some((event) => kindOf(config, event) === 'featureStart');
  if (autoplay.stopOnFeature && feature) return 'featureWon';
  if (autoplay.winLimit !== null && payout >= autoplay.winLimit) return 'winLimit';
  if (autoplay.left === 0) return 'roundsPlayed';
  return risksTooMuch(autoplay, stake) ? 'lossLimit' : undefined;
}

export function afterRound(
  running: Autoplay | null,
  ticket: Ticket,
  config: PublicConfig,
): { autoplay: Autoplay | null; stop?: AutoplayStop } {
  if (!running) return { autoplay: null };
  const autoplay = { ...running, net: running.net + ticket.payout - ticket.stake };
  const stop = reasonToStop(autoplay, ticket, config);
  return stop ? { autoplay: null, stop } : { autoplay };
}

/** Plays a round each time that the gate has been open to autoplay for the length of the gap. */
export function autoplayActions(
  { get, set, subscribe, wait, notify }: Context,
  play: () => void,
): Pick<GameActions, 'startAutoplay' | 'stopAutoplay'> {
  let openings = 0;
  subscribe((state, previous) => {
    if (!mayAutoplayGoOn(state) || mayAutoplayGoOn(previous)) return;
    const opening = ++openings;
    wait(GAP[state.settings.speed], () => opening === openings && mayAutoplayGoOn(get()) && play());
  });
  return {
    startAutoplay(plan) {
      if (!mayStartAutoplay(get()) || plan.rounds < 1) return;
      const autoplay = { ...plan, left: plan.rounds, net: 0 };
      if (risksTooMuch(autoplay, priceOf(get()))) {
        notify({ kind: 'lossLimit' });
        return;
      }
      get().change({ autoplay: plan });
      set({ autoplay, dialog: null, notices: afterPress(get().notices) });
      play();
    },
    stopAutoplay: () => set({ autoplay: null }),
  };
}
