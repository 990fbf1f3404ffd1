import { expect, test } from 'vitest';
import { runOnThisThread } from '../../../src/analysis/blocks.ts';
import { compare } from '../../../src/analysis/compare.ts';
import { solve } from '../../../src/analysis/exact/solve.ts';
import { measureFigures } from '../../../src/analysis/measure.ts';
import { parSheet } from '../../../src/analysis/report/par-sheet.ts';
import { tune } from '../../../src/analysis/tuning/tune.ts';
import { SeededRandom } from '../../../src/engine/index.ts';
import { measure } from '../../../src/studio/work/measurement.ts';
import { gameOf } from '../../support/games.ts';

const random = new SeededRandom(4);
const BAG = 'AABBBCCCCDDDDDEEEEEEFFFFFFWS';
const strips = (reels, stops) =>
  Array.from({ length: reels }, () => Array.from({ length: stops }, () => BAG[random.below(BAG.length)]));
const pays = (three) => ({ pays: { 3: three, 4: 4 * three, 5: 15 * three } });

const MATH = {
  board: { reels: 5, rows: 3 },
  cap: 500,
  pay: 'lines',
  lines: [
    [1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0],
    [2, 2, 2, 2, 2],
  ],
  symbols: {
    A: pays(20),
    B: pays(14),
    C: pays(8),
    D: pays(5),
    E: pays(3),
    F: pays(2),
    W: { wild: true, multiplier: 2 },
    S: { scatter: true },
  },
  features: {
    freeSpins: { symbol: 'S', spins: { 3: 8, 4: 12 }, retrigger: { count: 3, spins: 4 }, multiplier: 2 },
  },
};
// Too many states to enumerate.
const STRIPS = strips(5, 60);
const game = gameOf(MATH, STRIPS);
const solved = (math) => solve(math, 'base', 'usual', runOnThisThread);

test.each([
  [0.94, 0.4],
  [0.97, undefined],
])('tune meets %d within 0.01 points, cap and all', async (rtp, spacing) => {
  const tuned = await tune(
    { math: game.math, targets: { rtp, precision: 0.0005 }, seed: 1, spacing },
    runOnThisThread,
  );
  const solution = await solved(tuned);
  expect(solution.rtpIncludesCap).toBe(true);
  expect(Math.abs(solution.rtp - rtp)).toBeLessThanOrEqual(0.0001);
});

test('measure records exact figures, and the PAR sheet has them beside rounds that agree', async () => {
  const { rtp, sigma } = await solved(game.math);
  const { modes } = await measureFigures(
    game,
    { seed: 1, precision: { base: 0.0005, buy: 0.0015 } },
    runOnThisThread,
  );
  expect(modes.base).toMatchObject({ method: 'exact', rtp, sigma, standardError: 0 });
  const sheet = await parSheet(game, { seed: 1, rounds: 300_000 }, runOnThisThread);
  expect(sheet).toMatchObject({ rtp, sigma, standardError: 0, exact: { method: 'algebra' } });
  const [, played] = sheet.tables.find(({ id }) => id === 'sources').rows.at(-1);
  expect(Math.abs(played.value - rtp)).toBeLessThan(2 * played.margin);
  expect(sheet.tables.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['exact-symbols', 'exact-triggers']),
  );
});

test('compare gives the exact difference', async () => {
  const other = gameOf({ ...MATH, symbols: { ...MATH.symbols, F: pays(3) } }, STRIPS);
  const { note, rows } = await compare(
    { versions: [game, other], mode: 'base', seed: 1, blocks: 100 },
    runOnThisThread,
  );
  expect(note).toBe('Exact.');
  expect(rows[0][3]).toMatchObject({
    margin: 0,
    value: (await solved(other.math)).rtp - (await solved(game.math)).rtp,
  });
});

test("the studio's first report has the exact RTP, before any long run", async () => {
  const reports = [];
  await measure(
    game,
    { mode: 'base', seed: 1, rounds: 100_000 },
    undefined,
    runOnThisThread,
    (fraction, soFar) => reports.push({ fraction, ...soFar }),
  );
  expect(reports[0]).toMatchObject({
    fraction: 0,
    isRtpExact: true,
    headline: { rtp: { value: (await solved(game.math)).rtp, margin: 0 } },
  });
});
