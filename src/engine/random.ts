export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. `bound` is 1 to 2^32. */
  below(bound: number): number;
}

const TWO_32 = 0x1_0000_0000;
/** Up to here, a 32-bit word times the bound is exact in a double. */
const EXACT_BOUND = 0x20_0000;

/** Turns uniform 32-bit words into unbiased ranges, by rejecting the words that would tip the balance. */
export abstract class WordRandom implements Random {
  /** 32 uniform bits, as a signed integer. */
  protected abstract word(): number;

  below(bound: number): number {
    if (bound > EXACT_BOUND) return this.belowLarge(bound);
    for (;;) {
      const word = this.word();
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= TWO_32 % bound) return (((word >>> 0) * bound) / TWO_32) | 0;
    }
  }

  private belowLarge(bound: number): number {
    if (bound === TWO_32) return this.word() >>> 0;
    // Division in place of %, which is slow beyond 31 bits.
    const limit = Math.floor(TWO_32 / bound) * bound;
    for (;;) {
      const word = this.word() >>> 0;
      if (word < limit) return word - Math.floor(word / bound) * bound;
    }
  }
}

function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** The sfc32 generator. Each seed has 2^32 separate streams, so that work can be split without overlap. */
export class SeededRandom extends WordRandom {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: number, stream = 0) {
    super();
    this.reseed(seed, stream);
  }

  reseed(seed: number, stream = 0): void {
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new RangeError(`A seed is a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${seed}.`);
    }
    this.a = scramble((seed | 0) ^ 0x9e3779b9);
    this.b = scramble((this.a + stream + 0x7f4a7c15) | 0);
    this.c = scramble((this.b + Math.floor(seed / TWO_32) + 0x3c6ef372) | 0);
    this.counter = 1;
    for (let i = 0; i < 6; i++) this.word();
  }

  /** The same as `below` of each bound in turn, and twice as fast. No bound is above 2^21. */
  belowEach(bounds: Int32Array, into: Int32Array): void {
    let { a, b, c, counter } = this;
    for (let at = 0; at < into.length; ) {
      const word = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      counter = (counter + 1) | 0;
      const bound = bounds[at] ?? 0;
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= TWO_32 % bound) into[at++] = ((word >>> 0) * bound) / TWO_32;
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = counter;
  }

  protected word(): number {
    const { a, b, c, counter } = this;
    const sum = (a + b + counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + sum) | 0;
    this.counter = (counter + 1) | 0;
    return sum;
  }
}

/** The platform's cryptographic source, for ordinary play. */
export class CryptoRandom extends WordRandom {
  private readonly words = new Int32Array(256);
  private left = 0;

  protected word(): number {
    if (this.left === 0) this.left = crypto.getRandomValues(this.words).length;
    return this.words[--this.left] ?? 0;
  }
}
