import { expect, test } from 'vitest';
import { cli, output, writeFolder } from '../support/cli.ts';
import { CROWN, EMBER, edited, FRUITS, FRUITS_CSV, FRUITS_MATH, fruits } from '../support/games.ts';

const fruitsWith = (from: string, to: string) =>
  writeFolder({ 'math.yaml': edited(FRUITS_MATH, from, to), 'reels/base.csv': FRUITS_CSV });

test('a sound game gets one line', () => {
  expect(output('check', FRUITS)).toBe(`${FRUITS}: no errors, no warnings.\n`);
});

test("the other games' math has no warning but Crown of Storms' known inversion", () => {
  const ofMath = (game: string) =>
    output('check', game)
      .split('\n')
      .filter((line) => /^(math\.yaml|reels\/|theme\.yaml)/.test(line));
  expect(ofMath(EMBER)).toEqual([]);
  expect(ofMath(CROWN)).toEqual([expect.stringContaining('L2 pays less than L3 for 10-11 symbols')]);
});

test('warnings are printed one a line and counted, and the command succeeds', () => {
  expect(output('check', fruitsWith('8: 250', '8: 25')).split('\n')).toEqual([
    expect.stringMatching(/^math\.yaml, symbols\.SEVEN\.scatterPays\.8: 8 of SEVEN pay less than 7 do/),
    expect.stringMatching(/^figures\.json: is missing.*reelwright measure/),
    expect.stringMatching(/^scenarios\.json: is missing/),
    'my game: no errors, 3 warnings.',
    '',
  ]);
});

test('--json prints one object', () => {
  const folder = writeFolder({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV });
  const missing = (file: string) => ({ kind: 'missing-record', file, path: [], message: expect.any(String) });
  expect(JSON.parse(output('check', folder, '--json'))).toEqual({
    game: 'my game',
    mathHash: fruits().mathHash,
    warnings: [missing('figures.json'), missing('scenarios.json')],
  });
});

test('an error goes to stderr with its place, and the command fails', () => {
  expect(cli('check', fruitsWith('cap: 1300', 'cap: lots'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^math\.yaml line 3, cap: expected a number[^\n]*\n$/),
  });
});
