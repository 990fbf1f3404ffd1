import type { Round } from '../engine/events.ts';
import { toMoney } from '../engine/money.ts';
import { readRound } from '../engine/read-round.ts';
import type { Director } from '../stage/director.ts';
import type { GameStore } from '../store/game-store.ts';
import { costOf } from '../store/state.ts';
import type { Bridge } from '../testing/bridge.ts';

/** Lets a test move through a round. It has no way to choose an outcome: a given round is only ever a replay. */
export function openBridge({ getState }: GameStore, director: Director): void {
  const started = (): Round => {
    const round = bridge.round();
    if (!round) throw new Error(`No round has started: ${JSON.stringify(getState().notices)}`);
    director.show();
    return round;
  };
  const bridge: Bridge = {
    async spin(mode) {
      // A script that asks for a spin has done with the replay.
      getState().closeReplay();
      await getState().spin(mode);
      return started();
    },
    replay(data) {
      const round = readRound(data);
      const { config, settings, startReplay } = getState();
      if (round.game !== config.game_id)
        throw new Error(`The round is of ${round.game}, but ${config.game_id} is open.`);
      const { bet } = settings;
      startReplay({
        id: '',
        time: 0,
        bet,
        stake: bet * costOf(config, round.mode),
        payout: toMoney(round.payout, bet),
        round,
      });
      return started();
    },
    round: () => getState().showing?.round ?? null,
    seek(event, moment) {
      if (!bridge.round()?.events[event]) throw new RangeError(`The round on screen has no event ${event}.`);
      if (event !== getState().cursor) getState().seek(event);
      const time = 'ms' in moment ? moment.ms : moment.fraction * director.duration;
      director.show(Math.min(Math.max(0, time), director.duration));
    },
    view: () => getState().view,
    finish() {
      getState().seek(Number.POSITIVE_INFINITY);
      director.show();
    },
    release: () => director.hold(false),
  };
  director.hold(true);
  window.reelwright = bridge;
}
