import { readdirSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { h } from 'preact';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { issuedSheet } from '../../src/analysis/report/issued-sheet.ts';
import { parSheet } from '../../src/analysis/report/par-sheet.ts';
import { fittedPayouts, runQuantiles } from '../../src/analysis/run-range.ts';
import { readGame } from '../../src/cli/game-folder.ts';
import { loadGame, publicConfig, SeededRandom } from '../../src/engine/index.ts';
import { registeredClient, registerMechanicClient } from '../../src/mechanic/client/registry.ts';
import { PAR_FILES } from '../../src/report/par-files.tsx';
import { writtenRules } from '../../src/ui/help/written-rules.tsx';
import { ember, filesOf, fruits, gameOf, ROOT } from '../support/games.ts';

const sheetOf = async (game) =>
  issuedSheet(await parSheet(game, { seed: 1, rounds: 1000 }, runOnThisThread), {
    version: '1.2.3',
    time: new Date('2030-12-31T23:00:00Z'),
    rules: await writtenRules(publicConfig(game)),
  });
const rowsOf = ({ tables }, id) => tables.find((table) => table.id === id)?.rows;
const hitsOf = (sheet, id) => Object.fromEntries(rowsOf(sheet, id).map(([name, { value }]) => [name, value]));

describe('the range of a run', () => {
  test.each([1000, 100_000, 10_000_000])("of %i rounds with one prize is the binomial's", (rounds) => {
    const chance = 1 / 150;
    const ends = [];
    let below = 0;
    let log = rounds * Math.log1p(-chance);
    for (let wins = 0; ends.length < 2; wins++) {
      below += Math.exp(log);
      if (below >= [0.025, 0.975][ends.length]) ends.push(wins);
      log += Math.log(((rounds - wins) / (wins + 1)) * (chance / (1 - chance)));
    }
    const found = runQuantiles([{ amount: 144, chance }], rounds, [0.025, 0.975]);
    for (const side of [0, 1]) expect(Math.abs((found[side] * rounds) / 144 - ends[side])).toBeLessThan(1);
  });

  test('leaves one run in 40 on each side, whatever a remote jackpot pays', () => {
    const payouts = [
      { amount: 1.3, chance: 0.2 },
      { amount: 17, chance: 0.01 },
      { amount: 410, chance: 0.001 },
      { amount: 1e7, chance: 1e-9 },
    ];
    const [low, high] = runQuantiles(payouts, 1000, [0.025, 0.975]);
    const random = new SeededRandom(1);
    const means = Array.from({ length: 8000 }, () => {
      let total = 0;
      for (let round = 0; round < 1000; round++) {
        const draw = random.below(1000);
        total += draw < 200 ? 1.3 : draw < 210 ? 17 : draw === 210 ? 410 : 0;
      }
      return total / 1000;
    });
    expect(means.filter((mean) => mean < low).length / 8000).toBeCloseTo(0.025, 2);
    expect(means.filter((mean) => mean > high).length / 8000).toBeCloseTo(0.025, 2);
  });

  test('is taken from payouts that are fitted to the known RTP and σ', () => {
    const sampled = [1, 10, 100, 1000].map((amount) => ({ amount, chance: 0.2 / amount }));
    const moment = (power) =>
      fittedPayouts(sampled, 0.9, 17).reduce((sum, { amount, chance }) => sum + chance * amount ** power, 0);
    expect([moment(1), Math.sqrt(moment(2) - 0.81)]).toEqual([expect.closeTo(0.9, 9), expect.closeTo(17, 9)]);
  });
});

test("Classic Fruits' sheet has its cycle, whole hits and volatility", async () => {
  const sheet = await sheetOf(fruits());
  expect(rowsOf(sheet, 'cycle')).toMatchObject([['base', '70 × 70 × 70', { value: 343_000 }]]);
  expect(hitsOf(sheet, 'hits')).toMatchObject({
    '3 × CHERRY': 17 ** 3 * 5,
    '9 × SEVEN (jackpot)': 1,
    'Any win': 40_304,
  });
  const [[, , sigma, at90, at95]] = rowsOf(sheet, 'volatility');
  expect([sigma, at90, at95].map(({ value }) => value.toFixed(2))).toEqual(['4.32', '7.11', '8.47']);
  const verdicts = rowsOf(sheet, 'range').map((row) => row.at(-1));
  expect([verdicts[0], verdicts[4]]).toEqual(['fails', 'holds']);
  expect(rowsOf(sheet, 'identity')).toEqual(
    expect.arrayContaining([
      ['Date', '2030-12-31'],
      ['Made with', 'Reelwright 1.2.3'],
    ]),
  );
});

describe('hits in the cycle', () => {
  const math = {
    board: { reels: 2, rows: 1 },
    cap: 1000,
    pay: 'ways',
    symbols: { A: { pays: { 2: 2 } }, B: {}, S: { scatter: true } },
    features: { freeSpins: { symbol: 'S', count: 2, spins: 3 } },
  };
  const strips = (...reels) => reels.map((reel) => [...reel]);

  test('are counted for base and free spins, each on its own strips, and their shares make the whole', async () => {
    const sheet = await sheetOf(gameOf(math, strips('AABBS', 'AAABBBS'), strips('AAB', 'AAAAB')));
    expect(hitsOf(sheet, 'hits')).toEqual({ '2 × A': 6, 'All hits': 6, 'A feature starts': 1 });
    expect(hitsOf(sheet, 'feature-hits')).toEqual({ '2 × A': 8, 'All hits': 8 });
    const [base, free] = ['hits', 'feature-hits'].map((id) => rowsOf(sheet, id)[0].at(-1).value);
    expect([base, free]).toEqual([expect.closeTo(12 / 15.2, 9), expect.closeTo(3.2 / 15.2, 9)]);
  });

  test('are left out where a draw also decides the wins, even if their means are whole', async () => {
    const symbols = { A: { pays: { 2: 2 } }, B: {}, Q: { mystery: { A: 1, B: 1 } } };
    const sheet = await sheetOf(gameOf({ ...math, symbols, features: {} }, strips('QQAB', 'AAB')));
    expect(rowsOf(sheet, 'hits')).toBeUndefined();
  });
});

describe('the rules in words', () => {
  const folders = ['games', 'templates'].flatMap((kind) =>
    readdirSync(`${ROOT}assets/${kind}`).map((id) => `assets/${kind}/${id}`),
  );

  test.each(folders)('of %s have no markup, gap or stray lettering', async (folder) => {
    const rules = await writtenRules(publicConfig(readGame(ROOT + folder)));
    expect(rules.map(([topic]) => topic)).toEqual(
      expect.arrayContaining(['Symbols', 'Paytable', 'Maximum win']),
    );
    for (const [, rule] of rules) expect(rule).not.toMatch(/[<>]|&\w+;|undefined|NaN|^\S*$/);
  });

  test('keep tables, lists and diagrams readable', async () => {
    const rules = (await writtenRules(publicConfig(ember()))).map(([, rule]) => rule);
    expect(rules).toEqual(
      expect.arrayContaining([
        'H1 — 5: 30.00, 30×; 4: 10.00, 10×; 3: 2.50, 2.5×',
        'Line 4: rows 1, 2, 3, 2, 1',
        expect.stringContaining('GRAND — 400.00 (400×); MAJOR — 60.00 (60×)'),
      ]),
    );
  });

  test("take any markup from a mechanic's help, and keep its text as it is", async () => {
    const lines = registeredClient('lines');
    const more = h(
      'div',
      { title: 'a > b' },
      'If 1 < 2, ',
      h('b', null, '"A&B"'),
      h('img', { alt: '' }),
      ' pays.',
    );
    registerMechanicClient({ ...lines, help: { pays: () => [{ title: '<i>', more }] } });
    const rules = await writtenRules(publicConfig(fruits())).finally(() => registerMechanicClient(lines));
    expect(rules).toContainEqual(['<i>', 'If 1 < 2, "A&B" pays.']);
  });
});

test('a workbook has numbers as numbers, names as text and no formula', async () => {
  const symbols = { '007': { pays: { 2: 4 } }, 1: { pays: { 2: 1.5 } }, '1E3': {} };
  const strip = ['007', '1', '1', '1E3'];
  const files = filesOf({ board: { reels: 2, rows: 1 }, cap: 10, pay: 'ways', symbols }, [strip, strip]);
  const game = loadGame('names', { ...files, 'theme.yaml': "format: 1\ntitle: '=1+1'\n" });
  const bytes = await PAR_FILES.xlsx(await sheetOf(game));
  const sheets = Object.fromEntries(
    (await readWorkbook(Buffer.from(bytes))).map(({ sheet, data }) => [sheet, data]),
  );
  const row = (sheet, name, length) => sheets[sheet].find(([first]) => first === name).slice(0, length);

  expect(Object.keys(sheets)).toEqual(['Summary', 'Rules', 'Base mode', 'Symbol counts', 'Strips, base']);
  expect(row('Summary', 'Game', 2)).toEqual(['Game', '=1+1']);
  expect(row('Summary', 'base', 4)).toEqual(['base', 1, 10 / 16, 5 / 16]);
  expect(row('Base mode', '2 × 1', 6)).toEqual(['2 × 1', 4, 4, 1.5, 6 / 16, 0.6]);
  expect(row('Symbol counts', '1', 3)).toEqual(['1', 2, 2]);
  expect(sheets['Strips, base'].slice(2, 6)).toEqual(strip.map((id, stop) => [stop, id, id]));
  const parts = unzipSync(bytes);
  expect(
    Object.values(parts)
      .map((part) => strFromU8(part))
      .join(),
  ).not.toMatch(/<f[ >]/);
  expect(strFromU8(parts['xl/styles.xml'])).toContain('0.0000%');
});
