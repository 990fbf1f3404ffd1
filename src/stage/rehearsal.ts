import type { Showing } from '../store/state.ts';
import type { Shot } from './shot.ts';

/** Milliseconds between the moments that are rehearsed. Hardly anything is on screen for less. */
const STRIDE = 220;

/**
 * Runs through a round unseen, up to an event ahead of the player. Whatever is slow the first time that it is painted,
 * such as a phrase that must be lettered, has then been done before a frame needs it.
 */
export class Rehearsal {
  private readonly make: (showing: Showing, cursor: number) => Shot;
  private readonly paint: (shot: Shot) => void;
  private showing: Showing | undefined;
  private cursor = 0;
  private shot: Shot | undefined;

  constructor(make: Rehearsal['make'], paint: Rehearsal['paint']) {
    this.make = make;
    this.paint = paint;
  }

  /** Does one small part, if any is left. `seen` is the event on screen. */
  step(showing: Showing, seen: number): void {
    if (showing !== this.showing || this.cursor < seen) this.moveTo(seen);
    this.showing = showing;
    if (this.cursor > seen + 1 || !showing.round.events[this.cursor]) return;
    const { shot } = this;
    if (!shot) {
      this.shot = this.make(showing, this.cursor);
      return;
    }
    shot.advanceTo(Math.min(shot.time + STRIDE, shot.duration));
    this.paint(shot);
    if (shot.time === shot.duration) this.moveTo(this.cursor + 1);
  }

  private moveTo(cursor: number): void {
    this.shot?.dispose();
    this.shot = undefined;
    this.cursor = cursor;
  }
}
