import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../../src/analysis/blocks.ts';
import { solverFor } from '../../../src/analysis/exact/by-algebra.ts';
import { capCostBound } from '../../../src/analysis/exact/cap-bound.ts';
import { sampledCapCost } from '../../../src/analysis/exact/cap-sample.ts';
import { solve } from '../../../src/analysis/exact/solve.ts';
import { simulate } from '../../../src/analysis/simulate.ts';
import { statistics } from '../../../src/analysis/sums.ts';
import { cli, output, writeFolder } from '../../support/cli.ts';
import { filesOf, gameOf, words } from '../../support/games.ts';

// One reel and one row, so that every figure can be worked out by hand. A quarter of the stops pay 2, and an eighth are scatters.
const STRIP = [words('A A S X X X X X')];

function mathWith(cap, freeSpins = {}) {
  return {
    board: { reels: 1, rows: 1 },
    cap,
    pay: 'lines',
    lines: [[0]],
    symbols: { A: { pays: { 1: 2 } }, S: { scatter: true }, X: {} },
    features: {
      freeSpins: {
        symbol: 'S',
        count: 1,
        spins: 4,
        retrigger: { count: 1, spins: 2 },
        multiplier: 3,
        ...freeSpins,
      },
    },
    buy: { feature: 'freeSpins', cost: 10 },
  };
}

const solved = (math, mode = 'base', effort = 'usual') =>
  solve(gameOf(math, STRIP).math, mode, effort, runOnThisThread);

// A free spin pays 1.5 and wins 1/4 of a spin, so four of them come to 4 × 1.5 / (3/4) = 8.
const FEATURE = 8;
const UNCAPPED = 0.5 + FEATURE / 8;

test('retriggers are solved in closed form, for a spin and for a purchase', async () => {
  const base = await solved(mathWith(1_000_000));
  expect(base).toMatchObject({
    rtpIncludesCap: true,
    capCost: { method: 'exact', value: 0 },
    maxWin: 1_000_000,
    maxWinRate: null,
  });
  expect(base.rtp).toBeCloseTo(UNCAPPED, 12);
  expect(base.triggers).toEqual([{ spins: 4, rate: 1 / 8 }]);
  expect(base.spinsPerFeature).toBeCloseTo(16 / 3, 12);
  expect(base.byFeature.freeSpins).toBeCloseTo(1, 12);
  expect((await solved(mathWith(1_000_000), 'buy')).rtp).toBeCloseTo(FEATURE / 10, 12);
});

describe('a cap that binds', () => {
  test('has its cost apart from the uncapped RTP', async () => {
    // Under a cap of 6, a feature pays 6 unless it wins nothing. A chain wins nothing with q = 5/8 + q²/8.
    const q = 4 - Math.sqrt(11);
    const solution = await solved(mathWith(6));
    expect(solution.uncappedRtp).toBeCloseTo(UNCAPPED, 12);
    expect(solution.rtp).toBeCloseTo(0.5 + (6 * (1 - q ** 4)) / 8, 9);
    expect(solution.capCost).toEqual({ method: 'exact', value: expect.closeTo(UNCAPPED - solution.rtp, 12) });
    expect(solution.maxWinRate).toBeCloseTo((1 - q ** 4) / 8, 9);
  });

  test.each(['base', 'buy'])('gives the figures that whole rounds have in %s mode', async (mode) => {
    const { math } = gameOf(mathWith(14), STRIP);
    const solution = await solve(math, mode, 'usual', runOnThisThread);
    const played = statistics(
      await simulate({ math, mode, seed: 1, rounds: 400_000 }, runOnThisThread),
      mode === 'buy' ? 10 : 1,
      100,
    );
    expect(Math.abs(played.rtp - solution.rtp)).toBeLessThan(4 * played.standardError);
    expect(solution.capCost.value).toBeGreaterThan(8 * played.standardError);
    expect(played.sigma / solution.sigma).toBeCloseTo(1, 1);
    expect(played.hitRate).toBeCloseTo(solution.hitRate, 2);
  });

  test.each([20, 40, 60])('of %d costs no more than its bound from means alone', async (cap) => {
    const { math } = gameOf(mathWith(cap), STRIP);
    const { capCost } = await solve(math, 'base', 'usual', runOnThisThread);
    const bound = capCostBound(solverFor(math)(math.reels, 'base'), 100 * cap) / 100;
    expect(capCost.value).toBeGreaterThan(0);
    expect(bound).toBeGreaterThanOrEqual(capCost.value);
    expect(bound).toBeLessThan(40 / cap);
  });

  test('has a simulated cost only where enough rounds reach it', async () => {
    const { math } = gameOf(mathWith(20), STRIP);
    const { capCost } = await solve(math, 'base', 'usual', runOnThisThread);
    const { amount, margin } = sampledCapCost(math, 'base');
    expect(Math.abs(amount - 100 * capCost.value)).toBeLessThan(2 * margin);
    expect(sampledCapCost({ ...math, cap: 500 }, 'buy')).toBeUndefined();
  });

  test('is never called exact where its cost is not', () => {
    // Pays with no common divisor leave too many payouts below the cap.
    const math = {
      ...mathWith(30_000, { multiplier: 1 }),
      symbols: { A: { pays: { 1: 9000.01 } }, S: { scatter: true }, X: { pays: { 1: 0.03 } } },
    };
    const folder = writeFolder(filesOf(math, STRIP));
    const found = JSON.parse(output('exact', folder, '--json'));
    expect(found).toMatchObject({
      rtpIncludesCap: false,
      rtp: found.uncappedRtp,
      sigma: null,
      capCost: { method: 'simulated' },
    });
    expect(output('exact', folder)).toMatch(
      /RTP +[\d,.]+% without the cap .*\nCap +costs [\d.]+ ± [\d.]+ points \(95%\), by simulation/,
    );
  });
});

test('free spins that would never end get a message', () => {
  const { status, stderr } = cli(
    'exact',
    writeFolder(filesOf(mathWith(100, { retrigger: { count: 1, spins: 9 } }), STRIP)),
  );
  expect(status).toBe(1);
  expect(stderr).toContain('Free spins would never end without the cap: each spin wins 1.13 more on average');
});
