import { meter, type PublicConfig, type Spot, scenePart } from '../../../mechanic/client.ts';
import type { Trail } from '../events.ts';
import { EMPTY, multiplierAt, trailIn } from '../view.ts';

/** The room at each end of the bar, and the width of a step's plate, as shares of the bar's width. */
const ENDS = 0.045;
export const PLATE = 0.125;
/** No more collectors, or steps, are in sight at once. A longer trail scrolls. */
const MOST_SHOWN = { places: 12, steps: 3 };

export const BADGE: Spot = { badge: 'collect' };

function stepsShown({ every, steps }: Trail): number {
  return Math.min(steps.length, MOST_SHOWN.steps, Math.floor(MOST_SHOWN.places / every) || 1);
}

/** How many steps have scrolled out of sight. The one being filled is always in it. */
export function scrolledAt(trail: Trail, reached: number): number {
  const shown = stepsShown(trail);
  return Math.max(0, Math.min(reached - Math.floor(shown / 2), trail.steps.length - shown));
}

/** The room from one collector's place to the next, as a share of the bar's width. */
export function pitchOf(trail: Trail): number {
  return ((1 - 2 * ENDS) / stepsShown(trail) - PLATE) / trail.every;
}

/** How far along the bar a step's plate is. Steps count from 0. */
export function stepAlong(trail: Trail, step: number, scrolled: number): number {
  return ENDS + ((1 - 2 * ENDS) / stepsShown(trail)) * (step + 1 - scrolled) - PLATE / 2;
}

/** The same for a collector's place, from 0. */
export function placeAlong(trail: Trail, place: number, scrolled: number): number {
  const toGo = trail.every - (place % trail.every);
  return (
    stepAlong(trail, Math.floor(place / trail.every), scrolled) - PLATE / 2 - (toGo - 0.5) * pitchOf(trail)
  );
}

export function onBar(along: number): Spot {
  return { bar: 'collect', along };
}

/** A collector's place, or a step's plate. `light` is from 0 to 1. */
export interface Lamp {
  light: number;
  scale: number;
}

function lamps(length: number, lit: number): Lamp[] {
  return Array.from({ length }, (_, index) => ({ light: Number(index < lit), scale: 1 }));
}

export const trailOf = scenePart(({ trail: walked }, config: PublicConfig) => {
  const trail = trailIn(config) ?? { every: 1, steps: [] };
  const { count, steps } = walked ?? EMPTY;
  return {
    places: lamps(trail.every * trail.steps.length, count),
    steps: lamps(trail.steps.length, steps),
    shift: scrolledAt(trail, steps),
    /** 1 during free spins. */
    isRunning: Number(walked !== undefined),
    multiplier: meter(true, multiplierAt(config, steps)),
  };
});
