import { type Random, SeededRandom } from '../../engine/random.ts';

/** For each reel and stop, how much it is favoured. Only ratios within a reel count, and a stop at 0 is left out. */
export type Emphasis = number[][];

/** So many openings, whose stops are dealt with this emphasis. */
export interface Dealing {
  openings: number;
  emphasis: Emphasis;
}

/** A deck has at least this many cards for each stop of the longest strip, so that it can follow an emphasis closely. */
const CARDS_PER_STOP = 8;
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

/**
 * Deals the landings of one dealing after another. In each, a reel has a shuffled deck of its stops, in which a favoured
 * stop has more cards. The decks are cut at random and then dealt through together. So each landing is a fair draw from
 * the decks, it costs no random number, and a whole pass shows every stop exactly as often as it should.
 */
export class Decks {
  readonly landing: Int32Array;
  /** Of all dealings together. */
  readonly openings: number;
  private readonly counts: Int32Array;
  private readonly size: number;
  private readonly longest: number;
  /** By dealing and reel, each deck twice over, so that a pass never wraps. */
  private readonly cards: Uint16Array;
  /** By dealing, reel and stop, its chance in the deck over its chance in play. */
  private readonly odds: Float64Array;
  private readonly cuts: Int32Array;
  private dealing = -1;
  private leftInDealing = 0;
  private leftInPass = 0;

  constructor(dealings: readonly Dealing[], seed: number) {
    const decks = dealings.flatMap(({ emphasis }) => emphasis);
    const longest = Math.max(1, ...decks.map(({ length }) => length));
    const size = Math.max(LEAST_CARDS, 2 ** Math.ceil(Math.log2(CARDS_PER_STOP * longest)));
    const random = new SeededRandom(seed);
    this.size = size;
    this.longest = longest;
    this.counts = Int32Array.from(dealings, ({ openings }) => openings);
    this.openings = this.counts.reduce((sum, count) => sum + count, 0);
    this.landing = new Int32Array(decks.length / dealings.length);
    this.cuts = new Int32Array(this.landing.length);
    this.cards = new Uint16Array(2 * size * decks.length);
    this.odds = new Float64Array(longest * decks.length);
    decks.forEach((emphasis, index) => {
      const deck = this.cards.subarray(2 * size * index, 2 * size * (index + 1));
      let filled = 0;
      cardCounts(emphasis, size).forEach((count, stop) => {
        this.odds[longest * index + stop] = (count * emphasis.length) / size;
        for (const end = filled + count; filled < end; filled++) {
          const place = random.below(filled + 1);
          deck[filled] = deck[place] ?? 0;
          deck[place] = stop;
        }
      });
      deck.copyWithin(size, 0, size);
    });
  }

  /** Puts the next stops in `landing`. After `openings` of them, it starts afresh. */
  deal(random: Random): void {
    if (this.leftInPass === 0) this.cut(random);
    const { landing, cards, cuts } = this;
    const card = --this.leftInPass;
    for (let reel = 0; reel < landing.length; reel++)
      landing[reel] = cards[((cuts[reel] ?? 0) + card) | 0] ?? 0;
  }

  /** How many of the dealing's openings are expected on the last landing, for each that plain play would put there. */
  density(dealing: number): number {
    const { landing, odds, longest } = this;
    let density = this.counts[dealing] ?? 0;
    for (let reel = 0, first = dealing * landing.length * longest; reel < landing.length; reel++) {
      density *= odds[(first + (landing[reel] ?? 0)) | 0] ?? 0;
      first = (first + longest) | 0;
    }
    return density / this.openings;
  }

  /** How many ordinary landings the last one stands for. It does not matter which dealing it came from. */
  weight(): number {
    let density = 0;
    for (let dealing = 0; dealing < this.counts.length; dealing++) density += this.density(dealing);
    return 1 / density;
  }

  private cut(random: Random): void {
    const { cuts, counts, size } = this;
    while (this.leftInDealing === 0) {
      this.dealing = (this.dealing + 1) % counts.length;
      this.leftInDealing = counts[this.dealing] ?? 0;
    }
    this.leftInPass = Math.min(size, this.leftInDealing);
    this.leftInDealing -= this.leftInPass;
    for (let reel = 0; reel < cuts.length; reel++) {
      cuts[reel] = 2 * size * (this.dealing * cuts.length + reel) + random.below(size);
    }
  }
}
