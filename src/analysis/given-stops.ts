import { createDealer } from '../engine/dealer.ts';
import type { Round } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { SeededRandom } from '../engine/random.ts';

/** A round's first draws are its stops. This answers those from `landing`, and the rest at random. */
export class GivenStops extends SeededRandom {
  readonly landing: Int32Array;
  /** Set it to 0 before each round. */
  given = 0;

  constructor(reels: number) {
    super(0);
    this.landing = new Int32Array(reels);
  }

  /** Makes ready for a round on the stops that a state's number stands for. */
  enumerate(state: number, lengths: readonly number[]): void {
    for (let reel = 0, rest = state; reel < lengths.length; reel++) {
      const length = lengths[reel] ?? 1;
      this.landing[reel] = rest % length;
      rest = Math.floor(rest / length);
    }
    this.given = 0;
  }

  /** Makes ready for a round on the next state. */
  advance(lengths: readonly number[]): void {
    const { landing } = this;
    for (let reel = 0; reel < lengths.length; reel++) {
      const stop = (landing[reel] ?? 0) + 1;
      landing[reel] = stop === lengths[reel] ? 0 : stop;
      if (stop !== lengths[reel]) break;
    }
    this.given = 0;
  }

  override below(bound: number): number {
    return this.given < this.landing.length ? (this.landing[this.given++] ?? 0) : super.below(bound);
  }
}

/** For an enumeration, which is exact only if the stops decide all. */
export class EnumeratedStops extends GivenStops {
  override below(bound: number): number {
    if (this.given < this.landing.length) return super.below(bound);
    throw new GameError(
      'A mechanic that promises "noDraws" drew a random number, so no figure would be exact.',
    );
  }
}

/** A base round that lands on these stops, counted from 0. The seed decides all else. */
export function dealFromStops(game: Game, stops: readonly number[], seed: number): Round {
  const strips = game.math.reels.base;
  if (stops.length !== strips.length) {
    throw new GameError(`Give one stop for each of the ${strips.length} reels, not ${stops.length}.`);
  }
  strips.forEach(({ length }, reel) => {
    const stop = stops[reel] ?? 0;
    if (Number.isInteger(stop) && stop >= 0 && stop < length) return;
    throw new GameError(`Reel ${reel + 1} has stops 0 to ${length - 1}, and no stop ${stop}.`);
  });
  const random = new GivenStops(stops.length);
  random.reseed(seed);
  random.landing.set(stops);
  return createDealer(game, random)();
}
