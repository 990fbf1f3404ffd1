import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { cli, output, printedRounds, writeFolder } from '../support/cli.ts';
import { CROWN, EMBER, edited, eventsOf, FRUITS, FRUITS_CSV, FRUITS_MATH, fruits } from '../support/games.ts';

const copy = (files = {}) =>
  writeFolder({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV, ...files });
const tableOf = (sheet, id) => sheet.tables.find((table) => table.id === id);

describe('new', () => {
  test('copies a game, which keeps its math and its figures under the new id', () => {
    const folder = join(copy(), 'deep', 'vault two');
    output('new', folder, '--from', EMBER);
    const [made, shipped] = [folder, EMBER].map((game) => JSON.parse(output('config', game)));
    expect(made).toEqual({ ...shipped, game_id: 'vault two' });
    expect(readdirSync(join(folder, 'art'))).toContain('logo.svg');
  });

  test('overwrites nothing', () => {
    const folder = copy();
    expect(cli('new', folder, '--from', CROWN)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not empty'),
    });
    expect(readFileSync(join(folder, 'math.yaml'), 'utf8')).toBe(FRUITS_MATH);
  });
});

describe('par', () => {
  test('Classic Fruits is exact, with both hashes and ten million rounds that agree', () => {
    const sheet = JSON.parse(output('par', FRUITS, '--json'));
    const { mathHash, fileHash } = fruits();
    expect(sheet).toMatchObject({
      format: 1,
      mathHash,
      fileHash,
      method: 'exact',
      seed: 1,
      standardError: 0,
    });
    expect(sheet.rtp).toBeCloseTo(329_515 / 343_000, 12);
    const { note, rows } = tableOf(sheet, 'cross-check');
    expect(note).toContain('10,000,000 rounds of seed 1');
    expect(rows.map(([name]) => name)).toEqual(
      expect.arrayContaining(['RTP', 'Line 5 wins', '9 × SEVEN (jackpot)', '0 SEVEN visible']),
    );
    for (const [name, , , apart] of rows) expect(Math.abs(apart.value), name).toBeLessThan(3.5);
  });

  test('an estimate has an interval, covers both modes, and is the same on any number of workers', () => {
    const [one, two] = ['1', '2'].map((workers) =>
      output('par', EMBER, '--rounds', '120000', '--workers', workers, '--json'),
    );
    expect(one).toBe(two);
    const sheet = JSON.parse(one);
    expect(sheet.rtp).toBe(JSON.parse(output('simulate', EMBER, '--rounds', '120000', '--json')).rtp);
    const modes = tableOf(sheet, 'modes').rows.slice(0, 2);
    expect(modes.map(([mode, , rtp]) => [mode, rtp.margin > 0])).toEqual([
      ['base', true],
      ['buy', true],
    ]);
  });

  test('a title stays text in the HTML and in the CSV', () => {
    const title = '=HYPERLINK("x")<script>alert(1)</script>';
    const folder = copy({ 'theme.yaml': `format: 1\ntitle: '${title}'\n` });
    const [html, csv] = ['sheet.html', 'sheet.CSV'].map((name) => join(folder, name));
    output('par', folder, '--rounds', '1000', '--out', html, csv);
    expect(readFileSync(html, 'utf8')).toContain('&lt;script>alert(1)');
    expect(readFileSync(html, 'utf8')).not.toContain('<script');
    const { data } = Papa.parse(readFileSync(csv, 'utf8'));
    expect(data).toContainEqual(['Game', `'${title}`]);
    expect(Number(data.find(([name]) => name === 'Total')[1])).toBeCloseTo(0.960685, 6);
  });

  test('a name with no known ending is refused before the work', () => {
    expect(cli('par', FRUITS, '--rounds', '1e12', '--out', 'sheet.pdf').stderr).toBe(
      'Cannot write "sheet.pdf". End the name in .html, .xlsx, .csv or .json.\n',
    );
  });
});

test('compare prints both versions and their difference', () => {
  const folder = copy({ 'math.yaml': edited(FRUITS_MATH, '{ 3: 30 }', '{ 3: 25 }') });
  expect(output('compare', FRUITS, folder)).toMatch(/RTP +96\.0685% +88\.9067% +-7\.1618 points/);
});

describe('rounds', () => {
  test('finds different rounds that pay in a range and fit a scenario', () => {
    const rounds = printedRounds(CROWN, '--pays', '500-1000', '--with', 'retrigger', '--count', '2');
    for (const round of rounds) {
      expect([
        round.payout >= 50_000,
        round.payout <= 100_000,
        eventsOf(round, 'retrigger').length > 0,
      ]).toEqual([true, true, true]);
    }
    expect(rounds[0]).not.toEqual(rounds[1]);
  });

  test('lands on given stops', () => {
    const [{ events }] = printedRounds(FRUITS, '--stops', '0,69,5');
    const strip = fruits().math.reels.base[1];
    expect(events[0].stops).toEqual([0, 69, 5]);
    expect(events[0].cells[1].map(({ symbol }) => symbol)).toEqual([strip[69], strip[0], strip[1]]);
  });

  test.each([
    [['--pays', '1-2', '--search-limit', '100000'], 'No such round came up in 100,000 rounds'],
    [['--pays', '2000-'], 'the cap is 1300×'],
    [['--pays', '0,5-2'], 'Expected a range'],
    [['--with', 'retrigger'], 'Unknown scenario "retrigger"'],
    [['--stops', '0,70,0'], 'Reel 2 has stops 0 to 69'],
    [['--stops', '1,2'], 'each of the 3 reels'],
  ])('%s says why it finds nothing', (flags, message) => {
    expect(cli('rounds', FRUITS, ...flags)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
