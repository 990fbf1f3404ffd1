import { LIMITS } from '../../engine/config/limits.ts';
import type { RoundLimit } from '../../engine/config/mechanic-counts.ts';
import type { Strips } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';

// A column is one word, with a small field for the count of each symbol that pays. To sum a board, the even and the
// odd fields go into two words, where each has twice the room. There, a bias makes a field's top bit rise exactly when
// its symbol wins. Symbols that never pay only gather, in a word of their own.

export interface CountedSymbols {
  /** Each symbol that pays, with its amount for each count from 0. Once a count pays, all higher ones do. */
  paying: { id: string; amounts: readonly number[] }[];
  /** The ids of the symbols that are read on the last board. None of them pays. */
  read: string[];
}

/** A place among the stops of all reels takes this many bits. The rest of its word counts the symbols that are read. */
const PLACE_BITS = Math.ceil(Math.log2(LIMITS.reels * LIMITS.stops));
/** Each column and its place, during one call of `pay`. A constant array is much faster to use than a field. */
const COLUMNS = new Int32Array(2 * LIMITS.reels);

function bitsFor(count: number): number {
  return Math.ceil(Math.log2(count + 1));
}

/** The bits of a field in a column, how many such fields there are, and the bits of a symbol that is read. */
function layoutOf(heights: readonly number[]) {
  const readWidth = bitsFor(heights.reduce((sum, height) => sum + height, 0));
  const width = Math.max(3, bitsFor(Math.max(...heights)), Math.ceil((readWidth + 1) / 2));
  return { width, fields: 2 * Math.floor(16 / width), readWidth };
}

export function fitsInWords({ paying, read }: CountedSymbols, heights: readonly number[]): boolean {
  const { fields, readWidth } = layoutOf(heights);
  return paying.length <= fields && read.length * readWidth <= 32 - PLACE_BITS;
}

/** `count` times the same bits, `step` apart. */
function repeated(bits: number, step: number, count: number): number {
  return Array.from({ length: count }, (_, at) => bits << (at * step)).reduce((all, each) => all | each);
}

/** Pays the boards of a spin by their counts, without ever laying one out. */
export class CountedReels {
  readonly lengths: Int32Array;
  /** Of the round in play, in all its spins. */
  refills = 0;
  private readCounts = 0;

  private readonly cap: number;
  private readonly limit: RoundLimit | undefined;
  private readonly width: number;
  private readonly readWidth: number;
  /** The lowest bit of each field of a column, and where the last field starts. */
  private readonly ones: number;
  private readonly lastField: number;
  private readonly evenFields: number;
  private readonly topBits: number;
  private readonly evenBias: number;
  private readonly oddBias: number;
  /** By the top bit of a symbol's field in a column, and then by its count. */
  private readonly amounts: Float64Array;
  /** Each reel's first place. */
  private readonly starts: Int32Array;
  /** For each place, two words: the column that its window shows, and the symbols there that are read. */
  private readonly windows: Int32Array;
  /** For each place and size of gap, the same of what falls in. The second word also has the window's new place. */
  private readonly falls: Int32Array;

  /** Without a `limit` on refills, there are none. */
  constructor(
    strips: Strips,
    heights: readonly number[],
    { paying, read }: CountedSymbols,
    cap: number,
    limit: RoundLimit | undefined,
  ) {
    const { width, fields, readWidth } = layoutOf(heights);
    const topBit = 1 << (2 * width - 1);
    const biasOf = (parity: number): number =>
      paying.reduce((bias, { amounts }, field) => {
        const own = (topBit - amounts.findIndex(Boolean)) << ((field - parity) * width);
        return field % 2 === parity ? bias | own : bias;
      }, 0);
    this.cap = cap;
    this.limit = limit;
    this.width = width;
    this.readWidth = readWidth;
    this.ones = repeated(1, width, fields);
    this.lastField = (fields - 1) * width;
    this.evenFields = repeated((1 << width) - 1, 2 * width, fields / 2);
    this.topBits = repeated(topBit, 2 * width, fields / 2);
    this.evenBias = biasOf(0);
    this.oddBias = biasOf(1);
    this.amounts = new Float64Array(32 * topBit);
    paying.forEach(({ amounts }, field) => {
      this.amounts.set(amounts, ((field + 1) * width - 1) * topBit);
    });

    const places = (reels: number): number =>
      strips.slice(0, reels).reduce((sum, { length }) => sum + length, 0);
    const inColumn = new Map(paying.map(({ id }, field) => [id, 1 << (field * width)]));
    const inRead = new Map(read.map((id, field) => [id, 1 << (field * readWidth)]));
    this.lengths = Int32Array.from(strips, ({ length }) => length);
    this.starts = Int32Array.from(strips.keys(), places);
    this.windows = new Int32Array(2 * places(strips.length));
    this.falls = new Int32Array(this.windows.length << width);
    strips.forEach((strip, reel) => {
      const start = places(reel);
      // What a gap takes in is the top of the window at the place that it moves to.
      for (let stop = 0; stop < strip.length; stop++) {
        let column = 0;
        let counts = 0;
        for (let rows = 0; rows <= (heights[reel] ?? 0); rows++) {
          const next = (stop + rows) % strip.length;
          const fall = 2 * (((start + next) << width) + rows);
          this.falls[fall] = column;
          this.falls[fall + 1] = (counts << PLACE_BITS) | (start + stop);
          this.windows[2 * (start + stop)] = column;
          this.windows[2 * (start + stop) + 1] = counts;
          column += inColumn.get(strip[next] ?? '') ?? 0;
          counts += inRead.get(strip[next] ?? '') ?? 0;
        }
      }
    });
  }

  /** What all the boards of a spin on these stops win. */
  pay(stops: Int32Array): number {
    const { windows, starts, width, evenFields } = this;
    let even = 0;
    let odd = 0;
    let read = 0;
    for (let reel = 0; reel < stops.length; reel++) {
      const place = ((starts[reel] ?? 0) + (stops[reel] ?? 0)) | 0;
      const column = windows[place << 1] ?? 0;
      COLUMNS[reel << 1] = column;
      COLUMNS[(reel << 1) | 1] = place;
      even = (even + (column & evenFields)) | 0;
      odd = (odd + ((column >> width) & evenFields)) | 0;
      read = (read + (windows[(place << 1) | 1] ?? 0)) | 0;
    }
    this.readCounts = read;
    const risen = ((even + this.evenBias) | (odd + this.oddBias)) & this.topBits;
    return risen === 0 ? 0 : this.payChain(even, odd);
  }

  /** How many the last board showed of the symbol with this index in `read`. */
  count(index: number): number {
    return (this.readCounts >> (index * this.readWidth)) & ((1 << this.readWidth) - 1);
  }

  private payChain(landedEven: number, landedOdd: number): number {
    const { falls, amounts, width, evenFields, ones, lastField, limit } = this;
    const slots = this.starts.length << 1;
    const countBits = 2 * width - 1;
    let even = landedEven;
    let odd = landedOdd;
    let win = 0;
    for (;;) {
      // Each winner has the top bit of its field in a column.
      const oddWinners = (odd + this.oddBias) & this.topBits;
      const winners = (((even + this.evenBias) & this.topBits) >>> width) | oddWinners;
      if (winners === 0) return win;
      for (let left = winners; left !== 0; left &= left - 1) {
        const bit = 31 - Math.clz32(left & -left);
        const isOdd = -((oddWinners >> bit) & 1);
        const count = ((odd & isOdd) | (even & ~isOdd)) >> (bit + 1 - width - (width & isOdd));
        win += amounts[(bit << countBits) | (count & ((1 << countBits) - 1))] ?? 0;
      }
      if (limit === undefined || win >= this.cap) return win;
      if (++this.refills > limit.most) throw new GameError(limit.message);

      const lowest = winners >>> (width - 1);
      const leaving = ((lowest << width) - lowest) | 0;
      let read = this.readCounts;
      even = 0;
      odd = 0;
      for (let slot = 0; slot < slots; slot += 2) {
        const before = COLUMNS[slot] ?? 0;
        // The product gathers the sum of all fields in the last one.
        const gap = (Math.imul(before & leaving, ones) >> lastField) & ((1 << width) - 1);
        const fall = (((COLUMNS[slot | 1] ?? 0) << width) | gap) << 1;
        const column = ((before & ~leaving) + (falls[fall] ?? 0)) | 0;
        const moved = falls[fall | 1] ?? 0;
        COLUMNS[slot] = column;
        COLUMNS[slot | 1] = moved & ((1 << PLACE_BITS) - 1);
        even = (even + (column & evenFields)) | 0;
        odd = (odd + ((column >> width) & evenFields)) | 0;
        read = (read + (moved >>> PLACE_BITS)) | 0;
      }
      this.readCounts = read;
    }
  }
}
