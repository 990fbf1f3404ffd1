import { LIMITS } from '../../engine/config/limits.ts';
import type { Random } from '../../engine/random.ts';
import type { BulkRandom } from '../quick/split-round.ts';

const TWO_32 = 0x1_0000_0000;
/** The widest bound that the random source serves quickly. */
const HALF = 2 ** 21;

export function drawKey(random: Random): number {
  return random.below(HALF) * HALF + random.below(HALF);
}

export function drawFraction(random: Random): number {
  return drawKey(random) / (HALF * HALF);
}

/** 32 well-mixed bits from a counter and a key. */
function hash(counter: number, key: number): number {
  let x = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  x = Math.imul((x ^ (x >>> 13)) + key, 0xc2b2ae35);
  x = Math.imul(x ^ (x >>> 16), 0x9e3779b1);
  return x ^ (x >>> 15);
}

/**
 * The draws of one sample, which follow from its number whatever came before. That keeps two versions of a game in
 * step. So do two more things: a draw is a share of its bound, so that it moves little when a weight changes, and stops
 * have a stream of their own, so that one more value drawn leaves the later spins as they were.
 */
export class SampleRandom implements BulkRandom {
  /** How many numbers have been drawn since `start`. */
  drawn = 0;
  private firstKey = 0;
  private secondKey = 0;
  private key = 0;
  private stops = 0;
  private values = 0;

  /** Makes the samples from here on independent of all earlier ones. */
  rekey(random: Random): void {
    this.firstKey = random.below(TWO_32) | 0;
    this.secondKey = random.below(TWO_32) | 0;
  }

  /** Each `branch` of a sample has draws of its own. */
  start(sample: number, branch: number): void {
    this.stops = hash(sample, (this.firstKey + branch) | 0);
    this.values = this.stops ^ (1 << 31);
    this.key = this.stops ^ this.secondKey ^ sample;
    this.drawn = 0;
  }

  /** No chance is off by more than 1 in 2^32. */
  below(bound: number): number {
    this.drawn++;
    let counter = 0;
    if (bound <= LIMITS.stops) counter = this.stops = (this.stops + 1) | 0;
    else counter = this.values = (this.values + 1) | 0;
    return Math.floor(((hash(counter, this.key) >>> 0) * bound) / TWO_32);
  }

  belowEach(lengths: Int32Array, stops: Int32Array): void {
    const { key, stops: counter } = this;
    for (let reel = 0; reel < stops.length; reel++) {
      stops[reel] = ((hash((counter + reel + 1) | 0, key) >>> 0) * (lengths[reel] ?? 0)) / TWO_32;
    }
    this.stops = (counter + stops.length) | 0;
    this.drawn += stops.length;
  }
}
