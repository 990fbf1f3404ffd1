import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CryptoRandom, createDealer, type Random, SeededRandom } from '../../src/engine/index.ts';
import { WordRandom } from '../../src/engine/random.ts';
import { eventsOf, fruits } from '../support/games.ts';

const WORDS = 2 ** 32;

class Scripted extends WordRandom {
  readonly words: number[];

  constructor(words: number[]) {
    super();
    this.words = words;
  }

  protected word(): number {
    const word = this.words.shift();
    if (word === undefined) throw new Error('Out of words.');
    return word | 0;
  }
}

/** What one word gives, or undefined if it is rejected. */
function outcome(word: number, bound: number): number | undefined {
  const random = new Scripted([word, 1, 1]);
  const value = random.below(bound);
  return random.words.length === 2 ? value : undefined;
}

const draws = (random: Random, count: number, bound = WORDS) =>
  Array.from({ length: count }, () => random.below(bound));

afterEach(() => vi.restoreAllMocks());

describe('ranges are unbiased', () => {
  test('of 2^32 words a range of three rejects one, and draws again', () => {
    expect(new Scripted([0, WORDS - 1]).below(3)).toBe(2);
    expect([1, 0x55555555, 0x55555556, 0xaaaaaaaa, 0xaaaaaaab].map((word) => outcome(word, 3))).toEqual([
      0, 0, 1, 1, 2,
    ]);
  });

  test('in a small range, every value owns the same number of words', () => {
    const cases = fc
      .integer({ min: 2 ** 20, max: 2 ** 21 })
      .chain((bound) => fc.tuple(fc.constant(bound), fc.nat(bound - 1)));
    const property = fc.property(cases, ([bound, value]) => {
      const first = Math.max(0, Math.floor((value * WORDS) / bound) - 2);
      const last = Math.min(WORDS - 1, Math.ceil(((value + 1) * WORDS) / bound) + 2);
      let owned = 0;
      for (let word = first; word <= last; word++) if (outcome(word, bound) === value) owned++;
      expect(owned).toBe(Math.floor(WORDS / bound));
    });
    fc.assert(property, { numRuns: 60, seed: 3 });
  });

  test('in a large range, the words past the last whole multiple are rejected', () => {
    const bound = 1_500_000_000;
    const words = [0, bound - 1, bound, 2 * bound - 1, 2 * bound, WORDS - 1];
    expect(words.map((word) => outcome(word, bound))).toEqual([
      0,
      bound - 1,
      0,
      bound - 1,
      undefined,
      undefined,
    ]);
  });

  test('the smallest and the largest range reject nothing', () => {
    expect([outcome(0, 1), outcome(WORDS - 1, 1), outcome(WORDS - 1, WORDS)]).toEqual([0, 0, WORDS - 1]);
  });
});

describe('the seeded source', () => {
  test('repeats for a seed, and differs between seeds and between streams', () => {
    const starts: [number, number][] = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [WORDS, 0],
      [Number.MAX_SAFE_INTEGER, 0],
    ];
    const runs = () => starts.map(([seed, stream]) => draws(new SeededRandom(seed, stream), 4));
    expect(runs()).toEqual(runs());
    expect(new Set(runs().flat()).size).toBe(24);
  });

  test.each([
    ['one seed', () => draws(new SeededRandom(5), 70_000, 70)],
    [
      'the first draws of neighbouring seeds',
      () => Array.from({ length: 70_000 }, (_, seed) => new SeededRandom(seed).below(70)),
    ],
  ])('spreads %s evenly over 70 stops', (_, draw) => {
    const counts = Array<number>(70).fill(0);
    for (const stop of draw()) counts[stop] = (counts[stop] ?? 0) + 1;
    // The 99.9% point of χ² with 69 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(111.1);
  });

  test.each([-1, 0.5, Number.NaN, 2 ** 53])('refuses the seed %d', (seed) => {
    expect(() => new SeededRandom(seed)).toThrow('A seed is a whole number');
  });
});

describe('the cryptographic source', () => {
  function platformGives(word: () => number): void {
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
      if (array instanceof Int32Array) array.set(array.map(word));
      return array;
    });
  }

  test('uses no word twice', () => {
    let next = 0;
    platformGives(() => next++);
    expect(new Set(draws(new CryptoRandom(), 1000)).size).toBe(1000);
  });

  test('deals ordinary play', () => {
    platformGives(() => -1);
    expect(eventsOf(createDealer(fruits())(), 'board')[0]?.stops).toEqual([69, 69, 69]);
  });
});
