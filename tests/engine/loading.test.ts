import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type GameFiles, loadGame } from '../../src/engine/index.ts';
import {
  CROWN_MATH,
  crown,
  edited,
  FRUITS_MATH,
  filesOf,
  fruits,
  LIVELY_STRIPS,
  refusal,
} from '../support/games.ts';

const MATH = `format: 1
board: { reels: 3, rows: 2 }
cap: 100
pay: lines
lines:
  - [0, 0, 0]
  - [1, 1, 1]
symbols:
  A: { pays: { 3: 10 } }
  S: { scatter: true }
  M: {}
features:
  multipliers: { symbol: M, values: { base: { 2: 3, 5: 1 } } }
  freeSpins: { symbol: S, count: 3, spins: 5, runningMultiplier: true }
buy: { feature: freeSpins, cost: 20 }
`;
const load = (files: GameFiles) =>
  loadGame('small', { 'math.yaml': MATH, 'reels/base.csv': 'A,A,A\nS,S,M\n', ...files });
const faultOf = (from: string | RegExp, to: string) =>
  refusal(() => load({ 'math.yaml': edited(MATH, from, to) }));

describe('an error in math.yaml names the line, the field and the cause', () => {
  test.each<[string | RegExp, string, string]>([
    ['format: 1\n', '', 'line 1, format: missing. Start the file with "format: 1"'],
    ['cap: 100\n', '', 'line 1, cap: missing'],
    ['cap: 100', 'cap:', 'line 3, cap: expected a number, found nothing'],
    ['cap: 100', 'cap: 100x', 'line 3, cap: expected a number, found "100x"'],
    ['cap: 100', 'cap: .inf', 'line 3, cap: expected a number, found Infinity'],
    ['rows: 2', 'rows: 2.5', 'line 2, board.rows: expected a whole number'],
    ['[1, 1, 1]', '[1, 0.5, 1]', 'line 7, lines.1.1: expected a whole number'],
    ['cap: 100', 'cap: -1', 'line 3, cap: must be more than 0, not -1'],
    ['cap: 100', 'cap: 100\ncaps: 1', 'line 4, caps: unknown field'],
    ['cap: 100', 'cap: 100\ncap: 5', 'line 4: Map keys must be unique, but "cap" is repeated'],
    ['cap: 100', 'cap: &a [*a]', 'line 3: an alias may not stand inside its own anchor'],
    ['  A:', '\tA:', 'line 9: Tabs are not allowed as indentation'],
    [/^/, '```yaml\n', 'line 1: Implicit keys need to be on a single line, at "```yaml"'],
    ['pay: lines', 'pay: rows', 'line 4, pay: expected lines, anywhere, ways or clusters, found "rows"'],
    ['pay: lines', 'pay:', 'line 4, pay: has no value'],
    ['pay: lines', 'pay: anywhere', 'line 5, lines: lines need "pay: lines"'],
    [/lines:\n.*\n.*\n/, '', 'line 4, pay: a game that pays on lines needs a "lines" list'],
    ['[1, 1, 1]', '[1, 1]', 'line 7, lines.1: has 2 rows, but a line needs one for each of 3 reels'],
    ['[1, 1, 1]', '[1, 2, 1]', 'line 7, lines.1: leaves the board. Rows run from 0 (top) to 1'],
    ['3: 10', '4: 10', 'line 9, symbols.A.pays.4: can never be won: the most possible is 3'],
    ['3: 10', '2-3: 10', 'line 9, symbols.A.pays.2-3: expected a whole number'],
    ['3: 10', '3: 10, "3": 20', 'line 9: Map keys must be unique'],
    ['3: 10', '3: 0.125', 'line 9, symbols.A.pays.3: has more than two decimals'],
    ['{ 3: 10 }', '{}', 'line 9, symbols.A.pays: lists no pay'],
    ['pays', 'scatterPays', 'line 9, symbols.A: scatterPays needs "scatter: true"'],
    ['M: {}', 'M:', 'line 11, symbols.M: has no value. Write {}'],
    ['M: {}', 'M: {}\n  a: {}', 'line 12, symbols.a: differs from A only in letter case'],
    ['M: {}', 'M: {}\n  RED 7: {}', 'line 12, symbols.RED 7: a symbol id is 1 to 24 letters'],
    ['M: {}', 'M: { wild: true }', 'line 13, features.multipliers.symbol: M carries a value'],
    ['2: 3, 5: 1', '2: 0', 'line 13, features.multipliers.values.base: weights must add up to more than 0'],
    ['5: 1 ', '5: 0.00001 ', 'line 13, features.multipliers.values.base.5: has more than 4 decimals'],
    [
      'symbol: S',
      'symbol: Z',
      'line 14, features.freeSpins.symbol: unknown symbol "Z". This game has A, S, M',
    ],
    ['symbol: S', 'symbol: A', 'line 14, features.freeSpins.symbol: A needs "scatter: true"'],
    [
      'count: 3',
      'count: 7',
      "line 14, features.freeSpins.count: asks for more symbols than the board's 6 cells",
    ],
    [
      / {2}multipliers.*\n/,
      '',
      'line 13, features.freeSpins.runningMultiplier: needs the multipliers feature',
    ],
    [/ {2}freeSpins.*\n/, '', 'line 14, buy.feature: this game has no freeSpins feature to buy'],
    ['features:', 'features:\n  wheel: true', 'line 13, features.wheel: unknown field'],
  ])('%s as %j', (from, to, message) => {
    expect(faultOf(from, to)).toContain(`math.yaml ${message}`);
  });

  test('a wild in a game without lines', () => {
    const math = edited(CROWN_MATH, 'H1: {', 'H1: { wild: true,');
    expect(refusal(() => crown(LIVELY_STRIPS, LIVELY_STRIPS, math))).toContain(
      'symbols.H1: a wild needs "pay: lines"',
    );
  });

  test('several faults are listed together', () => {
    expect(faultOf('cap: 100\npay: lines', 'cap: 0\npay: rows').split('\n')).toHaveLength(2);
  });

  test('a file of another format is told only that', () => {
    expect(faultOf('format: 1', 'format: 2\nnovelty: true')).toBe(
      'math.yaml line 1, format: this version of Reelwright reads format 1, not 2.',
    );
  });
});

describe('a comma in a number is never misread', () => {
  test.each([
    ['3: 10', '3: 0,5', 'line 9: 0,5 is not a number'],
    ['3: 10', '3: 1,000', 'line 9: 1,000 is not a number'],
    ['2: 3,', '2,5: 3,', 'line 13: 2,5 is not a number'],
    ['2: 3,', '2: 0,5,', 'line 13: 0,5 is not a number'],
    ['cost: 20', 'cost: 20,5', 'line 15: 20,5 is not a number'],
    ['cap: 100', 'cap: 10,000', 'line 3, cap: expected a number, found "10,000"'],
  ])('%s as %s', (from, to, message) => {
    expect(faultOf(from, to)).toContain(`math.yaml ${message}. Write numbers as 0.5 or 1000`);
  });

  test('wherever it stands', () => {
    const plain = CROWN_MATH.replace(/#.*/g, '');
    const ends = [...plain.matchAll(/(?<=: )\d+(?=[,\s])/g)].map((match) => match.index + match[0].length);
    const property = fc.property(fc.constantFrom(...ends), fc.stringMatching(/^\d{1,3}$/), (end, digits) => {
      const math = `${plain.slice(0, end)},${digits}${plain.slice(end)}`;
      expect(refusal(() => crown(LIVELY_STRIPS, LIVELY_STRIPS, math))).toContain(`,${digits}`);
    });
    fc.assert(property, { numRuns: 60, seed: 6 });
  });

  test('entries with no space between them are still entries', () => {
    expect(load({ 'math.yaml': edited(MATH, '2: 3, 5: 1', '2: 3,5: 1') }).mathHash).toBe(load({}).mathHash);
  });
});

describe('an error in another file names that file', () => {
  test.each<[GameFiles, string]>([
    [{ 'math.yaml': undefined }, 'math.yaml: is missing from the game folder'],
    [{ 'math.yaml': '# To do\n' }, 'math.yaml: is empty'],
    [{ 'reels/base.csv': undefined }, 'reels/base.csv: is missing from the game folder'],
    [{ 'reels/base.csv': Buffer.from('\ufeffA,A,A', 'utf16le') }, 'reels/base.csv: is not UTF-8 text'],
    [{ 'reels/free.csv': 'A,A,Q' }, 'reels/free.csv row 1, reel 3: unknown symbol "Q"'],
    [{ 'theme.yaml': 'format: 1\nfont: comic' }, 'theme.yaml line 2, font: expected classical or marquee'],
    [
      { 'theme.yaml': 'format: 1\ncolors:\n  glow: #ffcc33' },
      'theme.yaml line 3, colors.glow: expected a quoted colour',
    ],
    [{ 'figures.json': '{\n"format": 1,\n"mathHash": 5 }' }, 'figures.json line 3, mathHash: '],
    [{ 'scenarios.json': '{ "format": 1,' }, 'scenarios.json line 1: '],
  ])('%#', (files, message) => {
    expect(refusal(() => load(files))).toContain(message);
  });
});

describe('limits', () => {
  test.each([
    ['reels: 3', 'reels: 11', /board\.reels: .*10/],
    ['rows: 2', 'rows: 11', /board\.rows: .*10/],
    ['cap: 100', 'cap: 1000001', /cap: .*1000000/],
    ['spins: 5', 'spins: 5001', /spins: .*5000/],
    ['5: 1 ', '5: 400000 ', /at most 400000/],
    ['lines:\n', `lines:\n${'  - [0, 0, 0]\n'.repeat(199)}`, /lines: .*200/],
    ['cap: 100', `cap: 100 # ${'x'.repeat(200_000)}`, /limit of 200000 characters/],
    ['  - [0, 0, 0]\n', `  - &a [0, 0, 0]\n${'  - *a\n'.repeat(150)}`, /alias/],
  ])('refuse too much in place of %j', (from, to, message) => {
    expect(faultOf(from, to)).toMatch(message);
  });

  test('allow 30 symbols and refuse 31', () => {
    const withSymbols = (length: number) => {
      const symbols = Object.fromEntries(Array.from({ length }, (_, index) => [`A${index}`, {}]));
      return loadGame(
        'many',
        filesOf({ board: { reels: 1, rows: 1 }, cap: 1, pay: 'anywhere', symbols }, [['A0']]),
      );
    };
    expect(Object.keys(withSymbols(30).math.symbols)).toHaveLength(30);
    expect(refusal(() => withSymbols(31))).toContain('a game has 1 to 30 symbols, not 31');
  });

  test('allow 10,000 stops and refuse 10,001', () => {
    const withStops = (count: number) => load({ 'reels/base.csv': 'A,A,A\n'.repeat(count) });
    expect(withStops(10_000).math.reels.base[0]).toHaveLength(10_000);
    expect(refusal(() => withStops(10_001))).toContain(
      'reels/base.csv: has 10001 rows, over the limit of 10000',
    );
  });

  test('refuse a file of over 2 MB', () => {
    expect(refusal(() => load({ 'reels/base.csv': new Uint8Array(2_000_001) }))).toBe(
      'reels/base.csv: is 2000001 bytes, over the limit of 2000000.',
    );
  });
});

test.each([
  ['a byte-order mark', `\ufeff${FRUITS_MATH}`],
  ['Windows line ends', FRUITS_MATH.replaceAll('\n', '\r\n')],
  ['old Mac line ends', FRUITS_MATH.replaceAll('\n', '\r')],
  ['no-break spaces', FRUITS_MATH.replaceAll(' ', '\u00a0')],
  ['trailing zeros', edited(FRUITS_MATH, '3: 300', '3: 300.00')],
])('math.yaml with %s is the same math', (_, text) => {
  expect(fruits({ 'math.yaml': Buffer.from(text) }).mathHash).toBe(fruits().mathHash);
});

test('a symbol named like a number keeps its spelling', () => {
  const game = load({ 'math.yaml': edited(MATH, 'A:', '07:'), 'reels/base.csv': '07,07,07' });
  expect(game.math.reels.base).toEqual([['07'], ['07'], ['07']]);
});
