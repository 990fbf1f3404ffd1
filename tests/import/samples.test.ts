import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/engine/index.ts';
import { NO_SAMPLES, SAMPLES } from '../support/samples.ts';
import { imported } from '../support/workbooks.ts';

const importOf = (...names) =>
  imported(
    Object.fromEntries(
      names.map((name, at) => [`${at}.xlsx`, readFileSync(`${SAMPLES}/excel/${name}.xlsx`)]),
    ),
  );

describe.skipIf(NO_SAMPLES)("another engine's workbooks, under names that say nothing", () => {
  test('make a game of 40 lines', async () => {
    const { math } = loadGame('game', (await importOf('linedata', 'reels', 'paytables')).files);
    expect(math.board).toMatchObject({ reels: 5, rows: 5 });
    expect([math.lines.length, math.lines.at(-1)]).toEqual([40, [4, 3, 2, 1, 0]]);
    expect(math.reels.base.map((strip) => strip.length)).toEqual([36, 196, 200, 260, 180]);
    expect(math.reels.base.map(([first]) => first)).toEqual(['A', 'B', 'D', 'E', 'D']);
    expect(math.symbols).toMatchObject({
      WL: { wild: true },
      A: { pays: { 3: 40, 4: 200, 5: 1000 } },
      FG: { scatter: true, scatterPays: { 3: 5 } },
      MY: {},
    });
  });

  test('make a game of ways without the lines', async () => {
    expect(loadGame('game', (await importOf('paytables', 'reels')).files).math.pay).toBe('ways');
  });

  test.each([
    [['reels'], 'No paytable'],
    [['linedata'], 'No paytable'],
    [['reels', 'linedata'], 'No paytable'],
    [['paytables'], 'No strips'],
    [['paytables', 'linedata'], 'No strips'],
  ])('%j say what is missing', (names, message) => expect(importOf(...names)).rejects.toThrow(message));
});
