import type { Strips } from './game.ts';

/**
 * Strips laid out for speed. Each stop also carries the symbol counts of its window, packed into a few words, so
 * that the counts of a whole landing are a few additions. Each count's field starts from a bias that makes its
 * top bit rise exactly when the symbol shows often enough to matter; if no such bit rises, the spin has lost.
 */
export interface ReelSet {
  /** `base`, or the name under which a mechanic asked for it. */
  readonly name: string;
  /** Symbol indexes, reel after reel, each followed by its own start so that a window never wraps. */
  readonly symbols: Uint8Array;
  readonly starts: Int32Array;
  readonly lengths: Int32Array;
  /** Each window's counts, at the `pairedSlot` of `start + stop`. */
  readonly packed: Int32Array;
  /** Running totals, paired likewise, with one more for the end. Two of them differ by the counts between. */
  readonly totals: Int32Array;
  /** Where each symbol's count is. */
  readonly words: Uint8Array;
  readonly shifts: Uint8Array;
  /** Whose top bit each is, at `32 * word + bit`. */
  readonly symbolAtBit: Uint8Array;
  readonly biases: Int32Array;
  readonly topBits: number;
  /** Bits to a count. */
  readonly width: number;
}

/** Bits of a word that stay a small integer in every JavaScript engine. */
const WORD_BITS = 30;

/** Where one word of item `at` lies among `length` items. Words come in pairs, so that one pass sums two. */
export function pairedSlot(word: number, length: number, at: number): number {
  return 2 * ((word >> 1) * length + at) + (word & 1);
}

/** `thresholds[symbol]` is the least count at which the symbol can matter, or Infinity. */
export function compileReelSet(
  name: string,
  strips: Strips,
  heights: readonly number[],
  ids: readonly string[],
  thresholds: readonly number[],
): ReelSet {
  const rows = Math.max(...heights);
  const width = Math.ceil(Math.log2(strips.length * rows + 1)) + 1;
  const perWord = Math.floor(WORD_BITS / width);
  const topBit = 1 << (width - 1);
  const wordOf = (symbol: number): number => Math.floor(symbol / perWord);
  const shiftOf = (symbol: number): number => (symbol % perWord) * width;

  const padded = strips.map((strip) =>
    Array.from({ length: strip.length + rows }, (_, at) => ids.indexOf(strip[at % strip.length] ?? '')),
  );
  const symbols = Uint8Array.from(padded.flat());
  const starts = Int32Array.from(padded, (_, reel) =>
    padded.slice(0, reel).reduce((sum, strip) => sum + strip.length, 0),
  );

  const biases = new Int32Array(2 * Math.ceil(ids.length / perWord / 2));
  const symbolAtBit = new Uint8Array(32 * biases.length);
  let topBits = 0;
  thresholds.forEach((threshold, symbol) => {
    const word = wordOf(symbol);
    biases[word] = (biases[word] ?? 0) + (Math.max(0, topBit - threshold) << shiftOf(symbol));
    topBits |= topBit << shiftOf(symbol);
    symbolAtBit[32 * word + shiftOf(symbol) + width - 1] = symbol;
  });

  const packed = new Int32Array(biases.length * symbols.length);
  starts.forEach((start, reel) => {
    for (let at = start; at < start + (strips[reel]?.length ?? 0); at++) {
      for (const symbol of symbols.subarray(at, at + (heights[reel] ?? rows))) {
        const slot = pairedSlot(wordOf(symbol), symbols.length, at);
        packed[slot] = (packed[slot] ?? 0) + (1 << shiftOf(symbol));
      }
    }
  });
  const totals = new Int32Array(biases.length * (symbols.length + 1));
  for (let word = 0; word < biases.length; word++) {
    symbols.forEach((symbol, at) => {
      const slot = pairedSlot(word, symbols.length + 1, at);
      totals[slot + 2] = (totals[slot] ?? 0) + (wordOf(symbol) === word ? 1 << shiftOf(symbol) : 0);
    });
  }
  return {
    name,
    symbols,
    starts,
    lengths: Int32Array.from(strips, (strip) => strip.length),
    packed,
    totals,
    words: Uint8Array.from(ids.keys(), wordOf),
    shifts: Uint8Array.from(ids.keys(), shiftOf),
    symbolAtBit,
    biases,
    topBits,
    width,
  };
}

export function unpackCounts({ width }: ReelSet, words: Int32Array, counts: Int32Array): void {
  const mask = (1 << width) - 1;
  for (let word = 0, symbol = 0; symbol < counts.length; word++) {
    const bits = words[word] ?? 0;
    for (let shift = 0; shift <= WORD_BITS - width && symbol < counts.length; shift += width) {
      counts[symbol++] = (bits >> shift) & mask;
    }
  }
}
