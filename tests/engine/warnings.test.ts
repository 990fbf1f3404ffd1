import { describe, expect, test } from 'vitest';
import { type GameFiles, loadGame, type Warning, warningsOf } from '../../src/engine/index.ts';
import { edited, FRUITS_CSV, FRUITS_MATH, toCsv, words } from '../support/games.ts';

const MATH = `format: 1
board: { reels: 3, rows: 2 }
cap: 500
pay: lines
lines: [[0, 0, 0], [1, 1, 1]]
symbols:
  A: { pays: { 2: 10, 3: 50 } }
  B: { pays: { 2: 4, 3: 20 } }
  W: { wild: true }
  C: {}
features:
  holdAndWin:
    symbol: C
    count: 4
    respins: 3
    landing: { chance: 0.05 }
    jackpots: { MINI: 8, MAJOR: 60, GRAND: 400 }
    fullBoardAward: GRAND
    coins: { base: { 1: 9, MINI: 1 }, respin: { 1: 9, upgrader: 1, spawner: 1 } }
    mystery: { when: end, shared: true, prizes: { 2: 1 } }
    effects:
      - { kind: upgrader, when: landing, value: 1, targets: tiers }
      - { kind: spawner, when: landing, value: 1, counts: { 1: 1 }, coins: { mystery: 1 } }
buy: { feature: holdAndWin, cost: 10 }
`;
const REEL = 'A B C C';
const HOLD = 'features.holdAndWin';

const strips = (...reels: string[]) => toCsv(reels.map(words));
const SOUND: GameFiles = { 'math.yaml': MATH, 'reels/base.csv': strips(REEL, `${REEL} W`, REEL) };

function allWarnings(changes: GameFiles): Warning[] {
  const files = { ...SOUND, ...changes };
  return warningsOf(loadGame('made-up', files), files);
}

const warnings = (changes: GameFiles) => allWarnings(changes).filter(({ file }) => !file.endsWith('.json'));
const places = (list: Warning[]) => list.map(({ kind, path }) => `${kind} ${path.join('.')}`);

test('a sound game gets no warning', () => {
  expect(warnings({})).toEqual([]);
});

test.each<[string, string, string[], RegExp]>([
  ['2: 10', '2: 2', ['pay-inversion symbols.A.pays.2'], /A pays less than B for 2 symbols \(2 against 4\)/],
  ['3: 50', '3: 5', ['pay-inversion symbols.A.pays.3'], /3 of A pay less than 2 do \(5 against 10\)/],
  [
    'MAJOR: 60',
    'MAJOR: 6',
    [`pay-inversion ${HOLD}.jackpots.MAJOR`, `unreachable ${HOLD}.jackpots.MAJOR`],
    /less than MINI/,
  ],
  ['  C: {}', '  C: {}\n  D: {}', ['unreachable symbols.D'], /D is on no strip/],
  ['cap: 500', 'cap: 20', [`above-cap ${HOLD}.jackpots.GRAND`], /400 bets.*at most 20.*and 2 more/],
  ['3: 50', '3: 1002', ['above-cap symbols.A.pays.3'], /501 bets.*lower this prize\.$/],
  ['Award: GRAND', 'Award: 501', [`above-cap ${HOLD}.fullBoardAward`], /501 bets/],
  ['chance: 0.05', 'chance: 1', [`always-fills ${HOLD}.landing.chance`], /every cycle fills the board/],
  // Of two empty cells, each fills in a run of three respins with the chance 7/8: at least 76%.
  ['chance: 0.05', 'chance: 0.5', [`always-fills ${HOLD}.landing.chance`], /about [89]\d% of cycles/],
  ['chance: 0.05', 'count: { 1: 3, 2: 1 }', [`always-fills ${HOLD}.landing.count`], /is never 0/],
  ['chance: 0.05', 'count: { 0: 0, 1: 1 }', [`always-fills ${HOLD}.landing.count`], /is never 0/],
  ['chance: 0.05', 'count: { 0: 1, 1: 1 }', [`always-fills ${HOLD}.landing.count`], /about 76% of cycles/],
  [
    'spawner, when: landing',
    'spawner, when: respin',
    [`always-fills ${HOLD}.effects.1.when`],
    /every respin/,
  ],
  ['{ mystery: 1 }', '{ 1: 1 }', [`unreachable ${HOLD}.mystery`], /no mystery coin can ever appear/],
  [
    'upgrader: 1',
    'upgrader: 0',
    [`unreachable ${HOLD}.jackpots.MAJOR`, `unreachable ${HOLD}.effects.0`],
    /no MAJOR coin/,
  ],
  ['MINI: 1 }', 'MAJOR: 1 }', [`unreachable ${HOLD}.jackpots.MINI`], /no MINI coin/],
])('"%s" changed to "%s" is warned of', (from, to, expected, message) => {
  const found = warnings({ 'math.yaml': edited(MATH, from, to) });
  expect(places(found)).toEqual(expected);
  expect(found[0]?.message).toMatch(message);
});

test.each([
  ['cap: 500', 'cap: 400'],
  ['3: 50', '3: 1000'],
  ['2: 10', '2: 4'],
  ['chance: 0.05', 'count: { 0: 9, 1: 1 }'],
])('"%s" changed to "%s" is not', (from, to) => {
  expect(warnings({ 'math.yaml': edited(MATH, from, to) })).toEqual([]);
});

test('a landing that never comes is warned of, with the coins that only it could bring', () => {
  const found = places(warnings({ 'math.yaml': edited(MATH, 'chance: 0.05', 'chance: 0') }));
  expect(found).toEqual(
    ['landing', 'jackpots.MAJOR', 'mystery', 'effects.0', 'effects.1'].map(
      (at) => `unreachable ${HOLD}.${at}`,
    ),
  );
});

test('an upgrader in a game without tier coins is warned of', () => {
  const found = warnings({ 'math.yaml': edited(MATH, ', MINI: 1 }', ' }') });
  expect(found.at(-1)?.message).toMatch(/effects\.0: this upgrader acts on tiers, but no tier coin/);
});

describe('strips', () => {
  test('that break a line are warned of, unless a wild bridges the gap', () => {
    const broken = warnings({ 'reels/base.csv': strips(REEL, `${REEL} W`, 'B C C') });
    expect(places(broken)).toEqual(['unreachable symbols.A.pays.3']);
    expect(broken[0]?.message).toMatch(/Put A on reel 3/);
    expect(warnings({ 'reels/base.csv': strips(REEL, 'B C C W', REEL) })).toEqual([]);
  });

  test('that cannot show the trigger are warned of, counting windows across the end of a strip', () => {
    expect(places(warnings({ 'reels/base.csv': strips('A C B', 'A C B W', 'A C B') }))).toEqual([
      `unreachable ${HOLD}.count`,
    ]);
    expect(warnings({ 'reels/base.csv': strips('C A B C', 'A C B W', 'A C B') })).toEqual([]);
  });

  test('may reach a count only through tumbles', () => {
    const math = `format: 1\nboard: { reels: 1, rows: 2 }\ncap: 9\npay: anywhere
symbols: { A: { pays: { 2: 5 } }, B: { pays: { 1: 1 } } }\n`;
    const found = (more: string) =>
      places(warnings({ 'math.yaml': math + more, 'reels/base.csv': 'A\nB\n' }));
    expect([found(''), found('features: { tumble: true }')]).toEqual([['unreachable symbols.A.pays.2'], []]);
  });
});

describe('the strips of a whole-board jackpot', () => {
  const invariants = (reel: string) => {
    const rest = 'SEVEN SEVEN SEVEN BELL STAR';
    return warnings({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': strips(rest, reel, rest) })
      .filter(({ kind }) => kind === 'strip-invariant')
      .map(({ message }) => message);
  };

  test('are sound as shipped, and with a stack across the end', () => {
    expect(warnings({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV })).toEqual([]);
    expect(invariants('SEVEN BELL STAR SEVEN SEVEN')).toEqual([]);
  });

  test.each([
    ['SEVEN SEVEN BELL SEVEN STAR', /^reels\/base\.csv, reel 2: .*has 2 at stop 1, 1 at stop 4\./],
    ['BELL SEVEN SEVEN SEVEN SEVEN', /reel 2: .*has 4 at stop 2\./],
    ['BELL STAR', /reel 2: .*has none\./],
    ['BELL SEVEN SEVEN SEVEN BELL BELL', /reel 2, stop 5: 3 BELL in a row can fill the column/],
  ])('are broken by %s', (reel, message) => {
    expect(invariants(reel)).toEqual([expect.stringMatching(message)]);
  });
});

test('a theme that names an unknown symbol is warned of, in translations too', () => {
  const theme = 'format: 1\nsymbols: { A: {}, a: {} }\ntranslations: { de: { symbols: { Z: Zwerg } } }';
  expect(places(warnings({ 'theme.yaml': theme }))).toEqual([
    'unknown-symbol symbols.a',
    'unknown-symbol translations.de.symbols.Z',
  ]);
});

describe('figures and seeds', () => {
  const { mathHash } = loadGame('made-up', SOUND);
  const rates = { rtp: 1, standardError: 0, sigma: 1, hitRate: 1, featureRate: 0, maxWinRate: 1 };
  const base = { method: 'exact', maxWin: 1, rounds: 1, ...rates };
  const records = (modes: object): GameFiles => ({
    'figures.json': JSON.stringify({ format: 1, mathHash, modes }),
    'scenarios.json': JSON.stringify({ format: 1, mathHash, seeds: {} }),
  });
  const current = records({ base, buy: base });

  test('are warned of when missing, whole or for one mode', () => {
    expect(allWarnings({})).toMatchObject([
      { kind: 'missing-record', file: 'figures.json' },
      { kind: 'missing-record', file: 'scenarios.json' },
    ]);
    expect(places(allWarnings(records({ base })))).toEqual(['missing-record modes.buy']);
  });

  test('go stale with a change to the math, and not with a comment', () => {
    expect(allWarnings({ ...current, 'math.yaml': `# Retuned\n${MATH}` })).toEqual([]);
    expect(allWarnings({ ...current, 'math.yaml': edited(MATH, 'cost: 10', 'cost: 11') })).toMatchObject([
      { kind: 'stale-record', file: 'figures.json' },
      { kind: 'stale-record', file: 'scenarios.json' },
    ]);
  });
});
