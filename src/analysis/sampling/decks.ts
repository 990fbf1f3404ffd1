import { type Random, SeededRandom } from '../../engine/random.ts';

/** For each reel and stop, how much it is favoured. Only ratios within a reel count, and a stop at 0 is left out. */
export type Emphasis = number[][];

/** So many openings, whose stops are dealt with this emphasis. */
export interface Dealing {
  openings: number;
  emphasis: Emphasis;
}

/** A deck has at least this many cards for each stop of the longest strip, so that it can follow an emphasis closely. */
const CARDS_PER_STOP = 6;
const LEAST_CARDS = 1024;

/** How many of `size` cards each stop gets. One that is not left out gets at least one. */
function cardCounts(emphasis: readonly number[], size: number): number[] {
  const total = emphasis.reduce((sum, each) => sum + each, 0);
  const spare = size - emphasis.filter(Boolean).length;
  let reached = 0;
  return emphasis.map((each) => {
    const before = Math.round((spare * reached) / total);
    reached += each;
    return each > 0 ? 1 + Math.round((spare * reached) / total) - before : 0;
  });
}

/** Fills the start of `deck` with so many cards of each stop, in a random order. */
function shuffle(deck: Uint16Array, counts: readonly number[], random: Random): void {
  for (let stop = 0, filled = 0; stop < counts.length; stop++) {
    for (const end = filled + (counts[stop] ?? 0); filled < end; filled++) {
      const place = random.below(filled + 1);
      deck[filled] = deck[place] ?? 0;
      deck[place] = stop;
    }
  }
}

/**
 * Deals the landings of one dealing after another. In each, a reel has a shuffled deck of its stops, in which a favoured
 * stop has more cards. The decks are cut at random and then dealt through together. So each landing is a fair draw from
 * the decks, it costs no random number, and a whole pass shows every stop exactly as often as it should.
 */
export class Decks {
  readonly landing: Int32Array;
  /** Of all dealings together. */
  readonly openings: number;
  /** For each dealing, its part in one over the last `weight`. */
  readonly densities: Float64Array;
  private readonly counts: Int32Array;
  private readonly shares: Float64Array;
  private readonly size: number;
  private readonly longest: number;
  /** By dealing and reel, its deck. */
  private readonly cards: Uint16Array;
  /** By reel, stop and dealing, the chance in the deck over the chance in play.  */
  private readonly odds: Float32Array;
  private readonly cuts: Int32Array;
  private dealing = -1;
  private leftInDealing = 0;
  private leftInPass = 0;

  constructor(dealings: readonly Dealing[], seed: number) {
    const reels = dealings[0]?.emphasis.length ?? 0;
    const longest = Math.max(1, ...(dealings[0]?.emphasis ?? []).map(({ length }) => length));
    const size = Math.max(LEAST_CARDS, 2 ** Math.ceil(Math.log2(CARDS_PER_STOP * longest)));
    const random = new SeededRandom(seed);
    this.size = size;
    this.longest = longest;
    this.counts = Int32Array.from(dealings, ({ openings }) => openings);
    this.openings = this.counts.reduce((sum, count) => sum + count, 0);
    this.densities = new Float64Array(4 * Math.ceil(dealings.length / 4));
    this.shares = this.densities.map((_, dealing) => (this.counts[dealing] ?? 0) / this.openings);
    this.landing = new Int32Array(reels);
    this.cuts = new Int32Array(reels);
    this.cards = new Uint16Array(dealings.length * reels * size);
    this.odds = new Float32Array(reels * longest * this.densities.length);
    dealings.forEach(({ emphasis }, dealing) => {
      emphasis.forEach((ofReel, reel) => {
        const counts = cardCounts(ofReel, size);
        shuffle(this.cards.subarray((dealing * reels + reel) * size), counts, random);
        counts.forEach((count, stop) => {
          const at = (reel * longest + stop) * this.densities.length + dealing;
          this.odds[at] = (count * counts.length) / size;
        });
      });
    });
  }

  /** Puts the next stops in `landing`. After `openings` of them, it starts afresh. */
  deal(random: Random): void {
    if (this.leftInPass === 0) this.cut(random);
    const { landing, cards, cuts, size } = this;
    const card = --this.leftInPass;
    for (let reel = 0, deck = this.dealing * landing.length * size; reel < landing.length; reel++) {
      landing[reel] = cards[deck | (((cuts[reel] ?? 0) + card) & (size - 1))] ?? 0;
      deck = (deck + size) | 0;
    }
  }

  /** How many ordinary landings the last one stands for. It does not matter which dealing it came from. */
  weight(): number {
    const { landing, odds, longest, shares, densities } = this;
    const { length } = densities;
    let sum = 0;
    // Four dealings at a time, since the loop over the reels costs more than the products.
    for (let dealing = 0; dealing < length; dealing += 4) {
      let a = shares[dealing] ?? 0;
      let b = shares[dealing | 1] ?? 0;
      let c = shares[dealing | 2] ?? 0;
      let d = shares[dealing | 3] ?? 0;
      for (let reel = 0, first = 0; reel < landing.length; reel++, first = (first + longest) | 0) {
        const at = (Math.imul(first + (landing[reel] ?? 0), length) + dealing) | 0;
        a *= odds[at] ?? 0;
        b *= odds[at | 1] ?? 0;
        c *= odds[at | 2] ?? 0;
        d *= odds[at | 3] ?? 0;
      }
      densities[dealing] = a;
      densities[dealing | 1] = b;
      densities[dealing | 2] = c;
      densities[dealing | 3] = d;
      sum += a + b + c + d;
    }
    return 1 / sum;
  }

  private cut(random: Random): void {
    const { cuts, counts, size } = this;
    while (this.leftInDealing === 0) {
      this.dealing = (this.dealing + 1) % counts.length;
      this.leftInDealing = counts[this.dealing] ?? 0;
    }
    this.leftInPass = Math.min(size, this.leftInDealing);
    this.leftInDealing -= this.leftInPass;
    for (let reel = 0; reel < cuts.length; reel++) cuts[reel] = random.below(size);
  }
}
