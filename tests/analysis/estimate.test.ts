import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { estimate } from '../../src/analysis/estimate.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { findFolder, readGame } from '../../src/cli/game-folder.ts';
import { pocket, pocketFigures } from './small-games.ts';

const { math } = pocket;
const crown = readGame(findFolder('crown-of-storms')).math;

describe('the estimator', () => {
  test.each(['base', 'buy'] as const)('finds figures that are known on paper, in %s mode', async (mode) => {
    const known = pocketFigures(mode);
    const found = await estimate({ math, mode, seed: 1, precision: 0.004 }, runOnThisThread);
    expect(1.96 * found.standardError).toBeLessThanOrEqual(0.004);
    expect(Math.abs(found.rtp - known.rtp)).toBeLessThan(4 * found.standardError);
    expect(found.maxWin).toBe(60);
    for (const figure of ['sigma', 'hitRate', 'featureRate', 'maxWinRate'] as const) {
      expect(found[figure] / known[figure], figure).toBeCloseTo(1, 1);
    }
  });

  test('misses by as much as its standard error says, and to neither side', async () => {
    const { rtp } = pocketFigures('base');
    const misses: number[] = [];
    for (let seed = 0; seed < 20; seed++) {
      const found = await estimate({ math, mode: 'base', seed, precision: 1 }, runOnThisThread);
      misses.push((found.rtp - rtp) / found.standardError);
    }
    const mean = (values: number[]): number => values.reduce((sum, each) => sum + each) / values.length;
    // Three standard deviations of each statistic, for 20 normal values.
    expect(Math.abs(mean(misses))).toBeLessThan(0.67);
    expect(Math.abs(Math.sqrt(mean(misses.map((miss) => miss ** 2))) - 1)).toBeLessThan(0.47);
  });

  test('finds the RTP that the spec of Classic Fruits states', async () => {
    const fruits = readGame(findFolder('classic-fruits-3x3')).math;
    const found = await estimate({ math: fruits, mode: 'base', seed: 1, precision: 0.005 }, runOnThisThread);
    expect(found.rtp).toBeCloseTo(329_515 / 343_000, 12);
    expect(found.sigma).toBeCloseTo(4.32, 0);
  });

  test('agrees with plain rounds of a tumbling game, with less variance for each', async () => {
    const job = { math: crown, mode: 'base', seed: 1 } as const;
    const found = await estimate({ ...job, precision: 0.015 }, runOnThisThread);
    const plain = statistics(await simulate({ ...job, rounds: 2_000_000 }, runOnThisThread), 1, 100);
    expect(Math.abs(found.rtp - plain.rtp)).toBeLessThan(
      4 * Math.hypot(found.standardError, plain.standardError),
    );
    expect(found.hitRate).toBeCloseTo(plain.hitRate, 2);
    expect(found.featureRate / plain.featureRate).toBeCloseTo(1, 1);
    expect(found.standardError * Math.sqrt(found.rounds)).toBeLessThan(plain.sigma / 1.5);
  });

  test('ends on a game that never pays', async () => {
    const base = math.reels.base.map((strip) => strip.map(() => 'B'));
    const job = { math: { ...math, reels: { base } }, mode: 'base', seed: 1, precision: 0.0005 } as const;
    expect(await estimate(job, runOnThisThread)).toMatchObject({ rtp: 0, standardError: 0, hitRate: 0 });
  });
});
