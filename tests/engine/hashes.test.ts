import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { type Game, loadGame, publicConfig, seededDealer } from '../../src/engine/index.ts';
import {
  CROWN_MATH,
  crown,
  edited,
  FRUITS_CSV,
  FRUITS_MATH,
  fruits,
  gameOf,
  LIVELY_STRIPS,
  toCsv,
} from '../support/games.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

function rounds(game: Game): string {
  const deal = seededDealer(game, 9);
  return JSON.stringify(Array.from({ length: 30 }, () => deal()));
}

test('the file hash is the SHA-256 of the math, base strips and free strips, joined', () => {
  const free = LIVELY_STRIPS.toReversed();
  expect(fruits().fileHash).toBe(sha256(FRUITS_MATH + FRUITS_CSV));
  expect(crown(LIVELY_STRIPS, free).fileHash).toBe(sha256(CROWN_MATH + toCsv(LIVELY_STRIPS) + toCsv(free)));
});

test('the canonical hash is the SHA-256 of the math and strips as JSON with sorted keys', () => {
  const game = gameOf(
    { pay: 'anywhere', symbols: { B: {}, A: { pays: { 1: 0.5 } } }, cap: 5, board: { rows: 1, reels: 1 } },
    [['B', 'A']],
  );
  expect(game.mathHash).toBe(
    sha256(
      '{"board":{"reels":1,"rows":1},"cap":5,"format":1,"pay":"anywhere","reels":{"base":[["B","A"]]},"symbols":{"A":{"pays":{"1":0.5}},"B":{}}}',
    ),
  );
});

test('comments, formatting and key order change only the file hash, and never the rounds', () => {
  const original = crown(LIVELY_STRIPS);
  const dealt = rounds(original);
  const style = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    indent: fc.integer({ min: 2, max: 6 }),
  });
  const property = fc.property(style, fc.func(fc.nat()), fc.lorem(), (options, rank, comment) => {
    const text = stringify(parse(CROWN_MATH), {
      ...options,
      sortMapEntries: (a, b) => rank(String(a.key)) - rank(String(b.key)),
    });
    const game = crown(LIVELY_STRIPS, LIVELY_STRIPS, `# ${comment}\n${text}`);
    expect(game.mathHash).toBe(original.mathHash);
    expect(game.fileHash).not.toBe(original.fileHash);
    expect(rounds(game)).toBe(dealt);
  });
  fc.assert(property, { numRuns: 8, seed: 5 });
});

test.each([
  ['a pay', { 'math.yaml': edited(FRUITS_MATH, '3: 150', '3: 155') }],
  ['the cap', { 'math.yaml': edited(FRUITS_MATH, '1300', '1299') }],
  ['a line', { 'math.yaml': edited(FRUITS_MATH, '[0, 1, 2]', '[0, 1, 0]') }],
  ['the order of two stops', { 'reels/base.csv': edited(FRUITS_CSV, /^(.*\n)(.*\n)/, '$2$1') }],
])('%s changes both hashes', (_, files) => {
  expect(fruits(files).mathHash).not.toBe(fruits().mathHash);
  expect(fruits(files).fileHash).not.toBe(fruits().fileHash);
});

test("the theme, the folder's name and unused free strips change neither", () => {
  const { mathHash, fileHash } = fruits();
  const files = { 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV, 'reels/free.csv': FRUITS_CSV };
  expect(loadGame('other', { ...files, 'theme.yaml': 'format: 1\ntitle: Other' })).toMatchObject({
    mathHash,
    fileHash,
  });
});

describe('stored figures and seeds', () => {
  const { mathHash } = fruits();
  const base = {
    method: 'exact',
    rtp: 0.5,
    standardError: 0,
    sigma: 1,
    hitRate: 0.1,
    featureRate: 0,
    maxWin: 9,
    maxWinRate: 0.01,
    rounds: 100,
  };
  const records = {
    'figures.json': JSON.stringify({ format: 1, mathHash, modes: { base } }),
    'scenarios.json': JSON.stringify({ format: 1, mathHash, seeds: { win: [7] } }),
  };

  test('outlive a comment', () => {
    const game = fruits({ ...records, 'math.yaml': `# A note\n${FRUITS_MATH}` });
    expect(publicConfig(game).modes[0]?.figures).toMatchObject({ rtp: 0.5, max_win: 9, max_win_rate: 0.01 });
    expect(game.seeds).toEqual({ win: [7] });
  });

  test('are dropped when the math changes', () => {
    const game = fruits({ ...records, 'math.yaml': edited(FRUITS_MATH, '3: 150', '3: 155') });
    expect(publicConfig(game).modes).toEqual([{ name: 'base', cost: 1, figures: null }]);
    expect(game.seeds).toEqual({});
  });
});
