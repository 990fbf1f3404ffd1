import { gsap } from 'gsap/gsap-core';
import type { Position } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { Cue, CueName } from '../store/cues.ts';
import type { View } from '../store/view.ts';
import type { Brush } from './paint/brush.ts';
import { type Piece, type Scene, sceneOf } from './scene.ts';
import { TIMINGS } from './timings.ts';

/** Paints something that exists only for a while. `progress` runs from 0 to 1. */
export type Effect = (brush: Brush, progress: number) => void;

/** `reels` is spinning, under the pieces. `top` is over everything. */
export type Depth = 'reels' | 'top';

export interface Setting {
  config: PublicConfig;
  before: View;
  after: View;
  /** What the round cost, in bets. */
  cost: number;
  /** How many wins the spin has had so far. */
  chain: number;
  /** Reduced motion: things fade or change in place, and nothing spins, swells or flies. */
  calm: boolean;
}

type Numbers<Target> = { [Key in keyof Target as Target[Key] extends number ? Key : never]?: number };

/** GSAP skips a change of no duration that sits exactly on time zero. */
const INSTANT = 0.001;

const AT_REST = new Map([
  ['scale', 1],
  ['squash', 0],
  ['flash', 0],
]);
const PLACES = ['col', 'row', 'rows', 'shift', 'turn'];

/** The same tween with no swelling or flashing, and with a jump in place of any movement. */
function calmed(to: object, ease: string): [to: object, ease: string] {
  const entries = Object.entries(to).map(([key, value]) => [key, AT_REST.get(key) ?? value]);
  return [Object.fromEntries(entries), PLACES.some((key) => key in to) ? 'steps(1)' : ease];
}

/**
 * The animation of one event: a scene made from the view before it, and a paused timeline, in milliseconds, that
 * leads to the view after. Nothing on the timeline has a side effect, so any time can be shown at once.
 * Each method takes a start time and returns the time at which it is over.
 */
export class Shot {
  readonly scene: Scene;
  readonly setting: Setting;
  readonly cues: (Cue & { at: number })[] = [];
  duration = 0;
  private time = 0;
  private readonly timeline = gsap.timeline({
    paused: true,
    defaults: { lazy: false, immediateRender: false },
  });
  private readonly effects: { at: number; length: number; depth: Depth; paint: Effect }[] = [];

  constructor(setting: Setting) {
    this.setting = setting;
    this.scene = sceneOf(setting.before, setting.config);
  }

  tween<Target extends object>(
    target: Target,
    to: Numbers<Target>,
    at: number,
    length: number,
    ease = 'power1.out',
  ): number {
    const [vars, curve] = this.setting.calm ? calmed(to, ease) : [to, ease];
    this.timeline.to(target, { ...vars, duration: length, ease: curve }, Math.max(at, INSTANT));
    return this.hold(at + length);
  }

  set<Target extends object>(target: Target, to: Numbers<Target>, at: number): number {
    return this.tween(target, to, at, 0);
  }

  /** Swells something and lets it settle. */
  pulse(target: { scale: number }, at: number, scale = 1.22, length: number = TIMINGS.pulse): number {
    const peak = this.tween(target, { scale }, at, length * 0.4, 'power2.out');
    return this.tween(target, { scale: 1 }, peak, length * 0.6, 'sine.inOut');
  }

  effect(at: number, length: number, paint: Effect, depth: Depth = 'top'): number {
    this.effects.push({ at, length, depth, paint });
    return this.hold(at + length);
  }

  cue(at: number, name: CueName, level = 0): void {
    this.cues.push({ at, name, level });
  }

  hold(until: number): number {
    this.duration = Math.max(this.duration, until);
    return until;
  }

  piecesAt(cells: readonly Position[]): Piece[] {
    return cells.flatMap(({ col, row }) => this.scene.pieces[col]?.[row] ?? []);
  }

  /** Forwards only: to go back, make the shot again. */
  advanceTo(time: number): void {
    this.time = time;
    this.timeline.time(time + 2 * INSTANT);
    // GSAP's own ticker wakes whenever a tween is made, and has nothing to do here.
    gsap.ticker.sleep();
  }

  paintEffects(brush: Brush, depth: Depth): void {
    if (depth === 'reels' && this.setting.calm) return;
    for (const effect of this.effects) {
      const progress = (this.time - effect.at) / effect.length;
      if (effect.depth === depth && progress >= 0 && progress < 1) effect.paint(brush, progress);
    }
  }

  dispose(): void {
    this.timeline.kill();
  }
}
