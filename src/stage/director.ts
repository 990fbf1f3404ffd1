import type { Cue } from '../store/cues.ts';
import type { GameStore } from '../store/game-store.ts';
import type { GameState } from '../store/state.ts';
import type { Clock } from './clock.ts';
import type { Shot } from './shot.ts';
import { restingShot, shotFor, waitingShot } from './shots/shot-for.ts';
import { RATES, TIMINGS } from './timings.ts';

export interface Crew {
  store: GameStore;
  clock: Clock;
  /** Whether the player has asked for reduced motion. */
  isCalm(): boolean;
  paint(shot: Shot): void;
  onCue(cue: Cue): void;
}

/**
 * Keeps the picture on the store's event, and moves the store on as time passes. It asks for a frame only while
 * something is moving or has changed. Skip, resume and scrubbing need nothing from it: they move the store's cursor.
 */
export class Director {
  private readonly crew: Crew;
  private shot: Shot | undefined;
  private time = 0;
  private waiting = false;
  private held = false;

  constructor(crew: Crew) {
    this.crew = crew;
    crew.store.subscribe((state, previous) => {
      if (
        state.showing !== previous.showing ||
        state.cursor !== previous.cursor ||
        state.view !== previous.view ||
        state.config !== previous.config ||
        this.spins(state) !== this.spins(previous)
      ) {
        const spun =
          this.spins(previous) && state.showing?.round.events[state.cursor]?.type === 'board' ? this.time : 0;
        this.cut();
        this.time = Math.min(spun, TIMINGS.reel.blurred);
      }
      if (!this.shot || state.settings.bet !== previous.settings.bet) this.wake();
    });
  }

  /** Milliseconds at normal speed that the current event takes. */
  get duration(): number {
    return this.current().duration;
  }

  /** How much of the current event has been shown: at least 0, and under 1. */
  get fraction(): number {
    return this.time < this.duration ? this.time / this.duration : 0;
  }

  /** Asks for one frame. */
  wake(): void {
    if (this.waiting) return;
    this.waiting = true;
    this.crew.clock.request(this.frame);
  }

  /** Stops time, or lets it run again. */
  hold(held: boolean): void {
    this.held = held;
    this.wake();
  }

  /** Shows a time in the current event, at once. */
  show(time = this.time): void {
    if (time < this.time) this.cut();
    this.time = time;
    const shot = this.current();
    shot.advanceTo(time);
    this.crew.paint(shot);
  }

  /** Whether the reels are to spin with no round to land on yet. */
  private spins({ awaiting, settings }: GameState): boolean {
    return awaiting === 'base' && settings.speed !== 'instant' && !this.crew.isCalm();
  }

  private cut(): void {
    this.shot?.dispose();
    this.shot = undefined;
    this.time = 0;
  }

  private current(): Shot {
    const state = this.crew.store.getState();
    const { config, showing, cursor, view } = state;
    this.shot ??= showing
      ? shotFor(config, showing, cursor, this.crew.isCalm())
      : (this.spins(state) ? waitingShot : restingShot)(config, view);
    return this.shot;
  }

  private readonly frame = (elapsed: number): void => {
    const { store } = this.crew;
    try {
      if (!this.held) this.play(elapsed);
      this.show();
    } catch (error) {
      if (!store.getState().showing) throw error;
      store.getState().abandon(error instanceof Error ? error.message : String(error));
      this.show();
    } finally {
      this.waiting = false;
    }
    if ((store.getState().showing || this.spins(store.getState())) && !this.held) this.wake();
  };

  /** Spends the frame's time, across as many events as it covers. */
  private play(elapsed: number): void {
    const { store, onCue } = this.crew;
    const { showing, settings, seek } = store.getState();
    const rate = RATES[settings.speed];
    if (showing && rate === Number.POSITIVE_INFINITY) seek(showing.round.events.length);

    let left = elapsed * rate;
    while (showing ? store.getState().showing === showing : this.spins(store.getState())) {
      const shot = this.current();
      const until = this.time + left;
      for (const cue of shot.cues) if (cue.at >= this.time && cue.at < until) onCue(cue);
      if (until < shot.duration || !showing) {
        this.time = until;
        return;
      }
      left = until - shot.duration;
      seek(store.getState().cursor + 1);
    }
  }
}
