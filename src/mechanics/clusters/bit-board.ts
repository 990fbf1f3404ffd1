/**
 * How sets of cells are packed into words: whole reels side by side, a bit for each row. A set is `words` numbers
 * between two that stay 0, so that every word has a neighbour on each side.
 */
export interface Packing {
  readonly rows: number;
  readonly reelsPerWord: number;
  readonly words: number;
  /** The length of a set. */
  readonly stride: number;
  /** Where the last reel of a word starts. */
  readonly lastReel: number;
  /** The bits of a word's first reel, of its cells below the top row, and of those above the bottom row. */
  readonly firstReel: number;
  readonly belowTop: number;
  readonly aboveBottom: number;
  /** For each cell, its word and its bit. */
  readonly wordOf: Uint8Array;
  readonly bitOf: Int32Array;
}

/** Bits of a word that stay a small integer in every JavaScript engine. */
const WORD_BITS = 30;

export function packingOf(reels: number, rows: number): Packing {
  const reelsPerWord = Math.min(reels, Math.floor(WORD_BITS / rows));
  const words = Math.ceil(reels / reelsPerWord);
  const perWord = reelsPerWord * rows;
  const firstReel = (1 << rows) - 1;
  const onEachReel = (bits: number): number => bits * (((1 << perWord) - 1) / firstReel);
  return {
    rows,
    reelsPerWord,
    words,
    stride: words + 2,
    lastReel: perWord - rows,
    firstReel,
    belowTop: onEachReel(firstReel & ~1),
    aboveBottom: onEachReel(firstReel >> 1),
    wordOf: Uint8Array.from({ length: reels * rows }, (_, cell) => 1 + Math.floor(cell / perWord)),
    bitOf: Int32Array.from({ length: reels * rows }, (_, cell) => 1 << (cell % perWord)),
  };
}

/** Puts in `hubs` the cells of a set that touch two others of it. Every group of three or more has one. */
export function findHubs(packing: Packing, set: Int32Array, hubs: Int32Array): void {
  const { rows, words, lastReel, firstReel, belowTop, aboveBottom } = packing;
  for (let word = 1; word <= words; word++) {
    const own = set[word] ?? 0;
    const up = (own << 1) & belowTop;
    const down = (own >> 1) & aboveBottom;
    const left = (own << rows) | ((set[word - 1] ?? 0) >> lastReel);
    const right = (own >> rows) | (((set[word + 1] ?? 0) & firstReel) << lastReel);
    hubs[word] = own & ((up & down) | (left & right) | ((up | down) & (left | right)));
  }
}

/** Grows `group` to all the cells of `set` that are joined to it side to side. */
export function flood(packing: Packing, set: Int32Array, group: Int32Array): void {
  const { rows, words, lastReel, firstReel, belowTop, aboveBottom } = packing;
  for (let grown = 1; grown !== 0; ) {
    grown = 0;
    for (let word = 1; word <= words; word++) {
      const own = group[word] ?? 0;
      const upright = ((own << 1) & belowTop) | ((own >> 1) & aboveBottom);
      const left = (own << rows) | ((group[word - 1] ?? 0) >> lastReel);
      const right = (own >> rows) | (((group[word + 1] ?? 0) & firstReel) << lastReel);
      const added = (upright | left | right) & (set[word] ?? 0) & ~own;
      group[word] = own | added;
      grown |= added;
    }
  }
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
