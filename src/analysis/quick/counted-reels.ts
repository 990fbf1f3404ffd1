import { LIMITS } from '../../engine/config/limits.ts';
import type { RoundLimit } from '../../engine/config/mechanic-counts.ts';
import type { Strips } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';

// A column is one word, with a field of three bits, or one octal digit, for the count of each symbol that pays. To sum a
// board, the even and the odd fields go into two words, where each has six bits. There, a bias makes a field's top bit
// rise exactly when its symbol wins. Symbols that never pay only gather, in a word of their own.

export interface CountedSymbols {
  /** Each symbol that pays, with its amount for each count from 0. Once a count pays, all higher ones do. */
  paying: { id: string; amounts: readonly number[] }[];
  /** The ids of the symbols that are read on the last board. None of them pays. */
  read: string[];
}

const FIELDS = 10;
const MOST_ROWS = 7;
const MOST_CELLS = 31;
const ONES = 0o11_1111_1111;
const EVEN_FIELDS = 0o07_0707_0707;
const TOP_BITS = 0o40_4040_4040;
/** A place among the stops of all reels takes this many bits. Above them, each symbol that is read has five. */
const PLACE_BITS = 17;
const MOST_READ = 3;
/** Each column and its place, during one call of `pay`. A constant array is much faster to use than a field. */
const COLUMNS = new Int32Array(2 * LIMITS.reels);

export function fitsInWords({ paying, read }: CountedSymbols, heights: readonly number[]): boolean {
  const cells = heights.reduce((sum, height) => sum + height, 0);
  return (
    paying.length <= FIELDS &&
    read.length <= MOST_READ &&
    cells <= MOST_CELLS &&
    Math.max(...heights) <= MOST_ROWS
  );
}

/** Pays the boards of a spin by their counts, without ever laying one out. */
export class CountedReels {
  readonly lengths: Int32Array;
  /** Of the round in play, in all its spins. */
  refills = 0;
  private readCounts = 0;

  private readonly cap: number;
  private readonly limit: RoundLimit | undefined;
  private readonly evenBias: number;
  private readonly oddBias: number;
  /** At 32 times the top bit of a symbol's field in a column, plus its count. */
  private readonly amounts = new Float64Array(32 * 32);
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
    const biasOf = (parity: number): number =>
      paying.reduce((bias, { amounts }, field) => {
        const own = (32 - amounts.findIndex(Boolean)) << (3 * (field - parity));
        return field % 2 === parity ? bias | own : bias;
      }, 0);
    this.cap = cap;
    this.limit = limit;
    this.evenBias = biasOf(0);
    this.oddBias = biasOf(1);
    for (const [field, { amounts }] of paying.entries()) this.amounts.set(amounts, 32 * (3 * field + 2));

    const places = (reels: number): number =>
      strips.slice(0, reels).reduce((sum, { length }) => sum + length, 0);
    const inColumn = new Map(paying.map(({ id }, field) => [id, 1 << (3 * field)]));
    const inRead = new Map(read.map((id, field) => [id, 1 << (5 * field)]));
    this.lengths = Int32Array.from(strips, ({ length }) => length);
    this.starts = Int32Array.from(strips.keys(), places);
    this.windows = new Int32Array(2 * places(strips.length));
    this.falls = new Int32Array(8 * this.windows.length);
    strips.forEach((strip, reel) => {
      const start = places(reel);
      // What a gap takes in is the top of the window at the place that it moves to.
      for (let stop = 0; stop < strip.length; stop++) {
        let column = 0;
        let counts = 0;
        for (let rows = 0; rows <= (heights[reel] ?? 0); rows++) {
          const next = (stop + rows) % strip.length;
          const fall = 16 * (start + next) + 2 * rows;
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
    const { windows, starts } = this;
    let all = 0;
    let even = 0;
    let read = 0;
    for (let reel = 0; reel < stops.length; reel++) {
      const place = ((starts[reel] ?? 0) + (stops[reel] ?? 0)) | 0;
      const column = windows[place << 1] ?? 0;
      COLUMNS[reel << 1] = column;
      COLUMNS[(reel << 1) | 1] = place;
      all = (all + column) | 0;
      even = (even + (column & EVEN_FIELDS)) | 0;
      read = (read + (windows[(place << 1) | 1] ?? 0)) | 0;
    }
    this.readCounts = read;
    const odd = (all - even) >>> 3;
    return (((even + this.evenBias) | (odd + this.oddBias)) & TOP_BITS) === 0 ? 0 : this.payChain(even, odd);
  }

  /** How many the last board showed of the symbol with this index in `read`. */
  count(index: number): number {
    return (this.readCounts >> (5 * index)) & 31;
  }

  private payChain(landedEven: number, landedOdd: number): number {
    const { falls, amounts, limit } = this;
    const slots = this.starts.length << 1;
    let even = landedEven | 0;
    let odd = landedOdd | 0;
    let win = 0;
    for (;;) {
      // Each winner has the top bit of its field in a column.
      const oddWinners = (odd + this.oddBias) & TOP_BITS;
      const winners = (((even + this.evenBias) & TOP_BITS) >> 3) | oddWinners;
      if (winners === 0) return win;
      for (let left = winners; left !== 0; left &= left - 1) {
        const bit = 31 - Math.clz32(left & -left);
        const isOdd = -((oddWinners >> bit) & 1);
        const count = (((odd << 3) & isOdd) | (even & ~isOdd)) >> (bit - 2);
        win += amounts[(bit << 5) | (count & 31)] ?? 0;
      }
      if (limit === undefined || win >= this.cap) return win;
      if (++this.refills > limit.most) throw new GameError(limit.message);

      const leaving = winners | (winners >> 1) | (winners >> 2);
      let all = 0;
      let read = this.readCounts;
      even = 0;
      for (let slot = 0; slot < slots; slot = (slot + 2) | 0) {
        const before = COLUMNS[slot] ?? 0;
        const gone = before & leaving;
        // The product gathers the sum of all fields in the last one.
        const fall = ((COLUMNS[slot | 1] ?? 0) << 4) | ((Math.imul(gone, ONES) >> 26) & 14);
        const column = ((before ^ gone) + (falls[fall] ?? 0)) | 0;
        const moved = falls[fall | 1] ?? 0;
        COLUMNS[slot] = column;
        COLUMNS[slot | 1] = moved & ((1 << PLACE_BITS) - 1);
        all = (all + column) | 0;
        even = (even + (column & EVEN_FIELDS)) | 0;
        read = (read + (moved >>> PLACE_BITS)) | 0;
      }
      odd = (all - even) >>> 3;
      this.readCounts = read;
    }
  }
}
