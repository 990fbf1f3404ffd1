import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/engine/config/warnings/theme.ts';
import { urgentWarningsOf } from '../../src/engine/config/warnings.ts';
import { createDealer, loadGame, warningsOf } from '../../src/engine/index.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { edited, refusal } from '../support/games.ts';

const MATH = `format: 1
board: { reels: 3, rows: 1 }
cap: 100
pay: anywhere
symbols:
  A: { pays: { 3: 10 } }
  S: { scatter: true }
  M: {}
features:
  multipliers: { symbol: M, values: { base: { 2: 1 } } }
  freeSpins: { symbol: S, count: 3, spins: 5, retrigger: { count: 1, spins: 1 } }
`;
const CSV = 'A,A,A\nS,S,S\nM,A,A\nA,M,A\n';
const filesWith = (changes) => ({ 'math.yaml': MATH, 'reels/base.csv': CSV, ...changes });
const load = (changes) => loadGame('small', filesWith(changes));
const warnings = (changes) =>
  urgentWarningsOf(load(changes), filesWith(changes)).map(({ message }) => message);
const theme = (text) => ({ 'theme.yaml': `format: 1\n${text}\n` });
const math = (from, to) => ({ 'math.yaml': edited(MATH, from, to) });
const strips = (text) => ({ 'reels/base.csv': text });

test.each([
  [theme('title: Storm #1'), /^theme.yaml, title: is read as "Storm".*"#1"/],
  [theme('tagline: Storm # 1'), /tagline: is read as "Storm"/],
  [
    theme('translations:\n  de:\n    symbols:\n      A: Ass #eins'),
    /translations.de.symbols.A: is read as "Ass"/,
  ],
  [theme('title: !Wow Slots'), /title: "!Wow" is left out/],
  [theme('title: ! Slots'), /title: "!" is left out/],
  [theme('title: &Co Slots'), /title: is read as "Slots".*"&Co"/],
  [theme('translations: { sp: { tagline: Hola } }'), /translations.sp: .*en, de, es/],
  [math('cap: 100', 'cap: 0x64'), /cap: 0x64 is read as 100/],
  [{ 'math.yaml': `%YAML 1.1\n---\n${edited(MATH, '100', '0100')}` }, /cap: 0100 is read as 64/],
  [math('3: 10', '3: 10, __proto__: 1'), /pays.__proto__: is not read/],
  [math(/1 } } }\n.*\n/, '1 }, free: { 3: 1 } } }\n'), /values.free: is never drawn from/],
  // One of three reels shows S with a chance of 1 - (3/4)³, and that adds two spins.
  [math('spins: 1 }', 'spins: 2 }'), /retrigger: each free spin adds 1.16 more/],
  [{ 'reels/free.csv': 'S,A,A', ...math('3: 10', '2: 10') }, /adds 1.00 more.*free strips/],
  [strips(`Reel 3,Reel 1,Reel 2\n${CSV}`), /^reels\/base.csv, row 1: .*"Reel 3" is played as the first reel/],
  [strips(`Title\nReel B;Reel A;Reel C\n${CSV.replaceAll(',', ';')}`), /row 2: the header lists/],
  [{ 'reels/free.csv': `Reel 1,Reel 1,Reel 2\n${CSV}` }, /^reels\/free.csv, row 1/],
])('%j loads, with a warning', (changes, message) => {
  expect(warnings(changes)).toEqual([expect.stringMatching(message)]);
});

test.each([
  theme('title: "Storm #1" #2'),
  theme('title: Storm # a working title\nfont: marquee #round'),
  theme('title: &name Storm\ntagline: *name'),
  theme('title: !!str 777'),
  math('cap: 100', 'cap: 1e2 #bets'),
  strips(`Reel one,Reel two,Reel three\n${CSV}`),
  strips(`Reel,Reel,Reel\n${CSV}`),
  strips(`${'\n'.repeat(300)}${CSV.replaceAll(',', ';')}`),
])('%j gets no warning', (changes) => {
  expect(warnings(changes)).toEqual([]);
});

test.each([
  [1_000_000, 'A', [expect.stringContaining('a trial round failed. A round tumbled 50000 times')]],
  [100, 'A', [expect.stringContaining('200 of 200 trial rounds tumbled on to the cap')]],
  [100, 'A\nB', []],
])('tumbles under a cap of %i on the strip %j', (cap, strip, messages) => {
  const files = {
    'math.yaml': `format: 1\nboard: { reels: 1, rows: 1 }\ncap: ${cap}\npay: anywhere\nsymbols: { A: { pays: { 1: 1 } }, B: {} }\nfeatures: { tumble: true }`,
    'reels/base.csv': strip,
  };
  const endless = warningsOf(load(files), files).filter(({ kind }) => kind === 'endless');
  expect(endless.map(({ message }) => message)).toEqual(messages);
});

test('a header out of order leaves the math as it is', () => {
  expect(load(strips(`Reel 3,Reel 1,Reel 2\n${CSV}`)).mathHash).toBe(load({}).mathHash);
});

test("translations are known for the page's languages", () => {
  expect(LANGUAGE_CODES).toEqual(Object.keys(LANGUAGES));
});

test('unknown fields and scenarios in the records are named', () => {
  const head = { format: 1, mathHash: load({}).mathHash };
  const rates = { rtp: 1, standardError: 0, sigma: 1, hitRate: 1, featureRate: 0, maxWin: 1, maxWinRate: 1 };
  const bonus = { method: 'exact', rounds: 1, ...rates };
  const files = filesWith({
    'figures.json': JSON.stringify({ ...head, modes: { bonus } }),
    'scenarios.json': JSON.stringify({ ...head, seeds: { 'max-win': [1], maxwin: [1] } }),
  });
  const unread = warningsOf(load(files), files).filter(({ kind }) => kind === 'unread-field');
  expect(unread.map(({ path }) => path.join('.'))).toEqual(['seeds.maxwin', 'modes.bonus']);
});

test.each([
  [math('3: 10', '3: -10'), 'line 6, symbols.A.pays.3: must be more than 0, not -10.'],
  [math('2: 1 }', '2: 2, 3: -1 }'), 'values.base.3: must be at least 0, not -1.'],
  [math('{ 3: 10 }', '10'), 'pays: expected a table, such as { 3: 10 }, found 10.'],
  [math('format: 1', 'format: "1"'), 'format: write 1 without quotes.'],
  [math('scatter: true', 'scatter: yes'), 'expected true or false, found "yes".'],
  [theme('title: 777'), 'title: expected text, found 777. Put it in quotes.'],
  [theme('title: #1 Slots'), 'title: has no value. Text that starts with #'],
  [theme('title: *Star'), 'line 2: YAML takes "*Star" for an alias'],
  [theme('title: Storm: Two'), 'line 2: a value holds a colon'],
  [theme('---\ntitle: Two'), 'a second document starts here'],
  [
    { 'figures.json': '{\n<<<<<<< HEAD\n=======\n>>>>>>> b\n}' },
    'line 2: has the marks of an unfinished merge',
  ],
  [strips(`R3,R1,R2\n${CSV}`), 'row 1: the header lists the reels as "R3", "R1", "R2"'],
  [strips('1,A,A,A\n2,S,S,S\n4,M,A,A\n'), 'row 3: the stop number is "4" where 3 is due'],
  [strips('0,A,A,A\n,S,S,S\n2,M,A,A\n'), 'row 2: the stop number is missing where 1 is due'],
  [strips('1,A,A,A\n2,S,S,S\nTotal,2,2,2\n'), 'row 3: starts with "Total"'],
  [strips('A,A,A\nS,,S\n2,1,2\n'), 'row 3: starts with "2" and holds no symbol'],
  [strips('1,A,A\n2,S,S\n'), 'has 2 columns beside the stop numbers'],
  [strips(',A,A,A\nnew,S,S,S\n'), 'row 2: has 4 columns'],
])('%j is refused in plain words', (changes, message) => {
  expect(refusal(() => load(changes))).toContain(message);
});

describe('limits', () => {
  const withAliases = (count) =>
    theme(
      `title: &t T\nsymbols:\n${Array.from({ length: count }, (_, n) => `  A${n}: { name: *t }`).join('\n')}`,
    );

  test('allow 100 aliases of an anchor and refuse 101', () => {
    expect(load(withAliases(100)).theme.symbols?.A99).toEqual({ name: 'T' });
    expect(refusal(() => load(withAliases(101)))).toContain('the limit of 100');
  });

  test('refuse 2,001 aliases in all', () => {
    expect(refusal(() => load(theme(`title: [${'&a 1,*a,'.repeat(2001)}]`)))).toContain(
      'limit of 2000 aliases',
    );
  });

  test('allow weights whose decimals add up to exactly 400,000', () => {
    const weights = [399_999.4, 0.2, 0.2, 0.2];
    expect(weights.reduce((sum, weight) => sum + weight)).toBeGreaterThan(400_000);
    const table = weights.map((weight, index) => `${index + 2}: ${weight}`).join(', ');
    expect(load(math('2: 1 }', `${table} }`)).math.features?.multipliers?.values.base[5]).toBe(0.2);
  });

  test('allow a round of exactly 50,000 tumbles', () => {
    const dealTo = (cap) =>
      createDealer(
        loadGame('small', {
          'math.yaml': `format: 1\nboard: { reels: 1, rows: 1 }\ncap: ${cap}\npay: anywhere\nsymbols: { A: { pays: { 1: 1 } } }\nfeatures: { tumble: true }`,
          'reels/base.csv': 'A',
        }),
      )();
    expect(dealTo(50_001).events.filter(({ type }) => type === 'tumble')).toHaveLength(50_000);
    expect(refusal(() => dealTo(50_002))).toContain('tumbled 50000 times');
  });
});
