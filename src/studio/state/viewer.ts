import type { Round } from '../../engine/events.ts';
import { toMoney } from '../../engine/money.ts';
import type { OpenedGame } from '../../page/preview.ts';
import { costOf } from '../../store/state.ts';
import type { Viewing } from './state.ts';

export interface Viewer {
  /** The game in the frame, or nothing while that loads. */
  attach(opened: OpenedGame | undefined): void;
  watch(round: Round, caption: string): void;
  /** Stops at a moment of the round. */
  scrub(at: number): void;
  play(): void;
  pause(): void;
}

interface ViewerStore {
  getState(): { viewing?: Viewing };
  setState(change: { viewing: Viewing }): void;
}

/** Keeps the scrubber and the game on the same moment of the same round. */
export function newViewer({ getState, setState }: ViewerStore): Viewer {
  let game: OpenedGame | undefined;
  let steering = false;
  const update = (change: Partial<Viewing>): void => {
    const { viewing } = getState();
    if (viewing) setState({ viewing: { ...viewing, ...change } });
  };

  const goTo = (wanted: number, playing: boolean): void => {
    const round = getState().viewing?.round;
    if (!round) return;
    const at = Math.max(0, Math.min(wanted, round.events.length));
    update({ at, playing });
    if (!game) return;
    const { store, director } = game;
    steering = true;
    director.hold(!playing);
    if (store.getState().showing?.round !== round) {
      store.getState().stopAutoplay();
      store.getState().seek(Number.POSITIVE_INFINITY);
      const { config, settings, startReplay } = store.getState();
      const { bet } = settings;
      const stake = bet * costOf(config, round.mode);
      startReplay({ id: '', time: 0, bet, stake, payout: toMoney(round.payout, bet), round });
    }
    if (store.getState().cursor !== Math.floor(at)) store.getState().seek(Math.floor(at));
    steering = false;
    director.show((at % 1) * director.duration);
    if (!store.getState().showing) director.hold(false);
  };

  return {
    attach(opened) {
      game = opened;
      opened?.store.subscribe(({ showing, cursor }, previous) => {
        if (steering || (showing === previous.showing && cursor === previous.cursor)) return;
        const { viewing } = getState();
        opened.director.hold(false);
        if (!showing) update({ at: viewing?.round.events.length ?? 0, playing: false });
        else if (showing.round === viewing?.round) update({ at: cursor, playing: true });
        else
          setState({
            viewing: { round: showing.round, caption: 'Dealt in the game', at: cursor, playing: true },
          });
      });
      const { viewing } = getState();
      if (opened && viewing) goTo(viewing.at, viewing.playing);
    },
    watch(round, caption) {
      setState({ viewing: { round, caption, at: 0, playing: true } });
      goTo(0, true);
    },
    scrub: (at) => goTo(at, false),
    play() {
      const { at = 0, round } = getState().viewing ?? {};
      goTo(at === round?.events.length ? 0 : at, true);
    },
    pause() {
      game?.director.hold(true);
      update({ playing: false, ...(game && { at: game.store.getState().cursor + game.director.fraction }) });
    },
  };
}
