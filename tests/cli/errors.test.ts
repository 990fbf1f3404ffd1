import { expect, test } from 'vitest';
import { cli, writeFolder } from '../support/cli.ts';
import {
  CROWN,
  CROWN_MATH,
  edited,
  FRUITS,
  FRUITS_CSV,
  FRUITS_MATH,
  filesOf,
  ROOT,
} from '../support/games.ts';

function expectRefusal(args: string[], message: RegExp): void {
  const { status, stdout, stderr } = cli(...args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |node:internal|GameError/m);
  expect([status, stdout]).toEqual([1, '']);
}

test.each<[string, RegExp]>([
  ['config no-such-game', /Unknown game "no-such-game".*classic-fruits-3x3/],
  [`simulate ${FRUITS} --workers 0`, /--workers.*whole number from 1/],
  [`rounds ${FRUITS} --seed 1,5`, /--seed.*whole number from 0/],
  [`simulate ${FRUITS} --rounds 100.000`, /100.000 could mean 100 or 100000/],
  [`rounds ${FRUITS} --pays 1.000-2.000`, /1.000 could mean 1 or 1000/],
  [`rounds ${FRUITS} --mode buy`, /Unknown mode "buy"\. This game has base\./],
  [`rounds ${FRUITS} --scenario bonus`, /Unknown scenario "bonus"\. This game has loss, win/],
  [`simulate ${CROWN} --mode super`, /Unknown mode "super"\. This game has base, buy\./],
  [`exact ${CROWN}`, /no exact figures.*simulate/],
])('"%s" gets a plain message', (command, message) => {
  expectRefusal(command.split(' '), message);
});

test('a path that is not a game folder gets a plain message', () => {
  expectRefusal(['config', `${ROOT}package.json`], /is not a folder with a math\.yaml/);
});

test("a fault in a folder's file is reported with its place", () => {
  const folder = writeFolder({
    'math.yaml': FRUITS_MATH,
    'reels/base.csv': edited(FRUITS_CSV, 'BELL', 'BEL'),
  });
  expectRefusal(['exact', folder], /^reels\/base\.csv row 1, reel 1: unknown symbol "BEL"/);
});

test('strips of nothing but scatters are refused before any round', () => {
  const folder = writeFolder({ 'math.yaml': CROWN_MATH, 'reels/base.csv': 'S,S,S,S,S,S\n'.repeat(5) });
  expectRefusal(['simulate', folder], /^reels\/base\.csv: free spins would never end/);
});

test.each(['rounds', 'simulate'])('free spins that run away stop "%s" with a plain message', (command) => {
  const files = filesOf(
    {
      board: { reels: 1, rows: 1 },
      cap: 10_000,
      pay: 'anywhere',
      symbols: { S: { scatter: true, scatterPays: { 1: 0.01 } } },
      features: { freeSpins: { symbol: 'S', count: 1, spins: 1, retrigger: { count: 1, spins: 2 } } },
    },
    [['S']],
  );
  expectRefusal([command, writeFolder(files)], /Free spins ran past 5000 without an end/);
});

test('file names in another letter case are no error', () => {
  const hashOf = (game) => JSON.parse(cli('config', game).stdout).math_hash;
  expect(hashOf(writeFolder({ 'Math.yaml': FRUITS_MATH, 'Reels/BASE.csv': FRUITS_CSV }))).toBe(
    hashOf(FRUITS),
  );
});
