import type { Director } from '../stage/director.ts';
import type { GameStore } from '../store/game-store.ts';
import type { Bridge } from '../testing/bridge.ts';

/** Lets a test move through a round. It can do nothing to an outcome that the Spin button cannot. */
export function openBridge({ getState }: GameStore, director: Director): void {
  const bridge: Bridge = {
    async spin(mode) {
      await getState().spin(mode);
      const round = bridge.round();
      if (!round) throw new Error(`No round was dealt: ${JSON.stringify(getState().notices)}`);
      return round;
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
