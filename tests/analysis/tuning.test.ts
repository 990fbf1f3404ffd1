import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { enumerateRounds } from '../../src/analysis/enumerate-rounds.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { buildStrips, countsOf } from '../../src/analysis/tuning/build-strips.ts';
import { turnKnobs } from '../../src/analysis/tuning/knobs.ts';
import { samplingGauge } from '../../src/analysis/tuning/sampling-gauge.ts';
import { SwapPool } from '../../src/analysis/tuning/swap-pool.ts';
import { BASE_GAME, swapped } from '../../src/analysis/tuning/swaps.ts';
import { tune } from '../../src/analysis/tuning/tune.ts';
import { loadGame } from '../../src/engine/config/load-game.ts';
import { SeededRandom } from '../../src/engine/random.ts';
import { withCoinsTilted } from '../../src/mechanics/hold-and-win/coin-weights.ts';
import { stackWarnings } from '../../src/mechanics/scatter-pays/warnings.ts';
import { ember, fruits } from '../support/games.ts';
import { ONE_LINE_FILES, ONE_LINE_PAYS, tumbler } from './small-games.ts';

function gaps(strip: readonly string[], symbol: string): number[] {
  const stops = strip.flatMap((id, stop) => (id === symbol ? [stop] : []));
  return stops.map((stop, index) => (stops[index + 1] ?? (stops[0] ?? 0) + strip.length) - stop);
}

describe('built strips', () => {
  const counts = [
    { A: 10, B: 20, C: 30, S: 12 },
    { A: 20, B: 20, C: 20, S: 1 },
  ];
  const recipe = { counts, spacing: 0.5, spaced: { symbol: 'S', gap: 5 }, seed: 1 };

  test('have the counts asked for, and depend on the seed alone', () => {
    expect(countsOf(buildStrips(recipe))).toEqual(counts);
    expect(buildStrips(recipe)).toEqual(buildStrips(recipe));
    expect(buildStrips({ ...recipe, seed: 2 })).not.toEqual(buildStrips(recipe));
  });

  test('keep scatters a window apart even when shuffled, round the end of the strip too', () => {
    for (let seed = 0; seed < 50; seed++) {
      for (const strip of buildStrips({ ...recipe, spacing: 0, seed })) {
        expect(Math.min(...gaps(strip, 'S'))).toBeGreaterThanOrEqual(5);
      }
    }
  });

  test('put no like symbols together at full spacing', () => {
    const [, strip = []] = buildStrips({ ...recipe, spacing: 1 });
    expect(Math.min(...gaps(strip, 'A'))).toBe(3);
  });

  test('are refused when the scatters cannot be kept apart', () => {
    expect(() => buildStrips({ ...recipe, counts: [{ A: 10, S: 3 }] })).toThrow(/Reel 1 has 13 stops/);
  });
});

test('a swap measured on common random numbers has the effect that enumeration gives', async () => {
  const base = buildStrips({ counts: countsOf(tumbler.math.reels.base), spacing: 0.5, seed: 1 });
  const math = { ...tumbler.math, features: { tumble: true }, buy: undefined, reels: { base } };
  const small = { ...math, reels: { base: base.map((strip) => strip.slice(0, 30)) } };
  const swap = { ...BASE_GAME, reel: 1, stop: small.reels.base[1]?.indexOf('D') ?? 0, symbol: 'A' };
  const known = enumerateRounds(swapped(small, swap)).rtp - enumerateRounds(small).rtp;
  const { mean, standardError } = await samplingGauge(1, runOnThisThread).effectOf(small, swap, 64);
  expect(Math.abs(known)).toBeGreaterThan(10 * standardError);
  expect(Math.abs(mean - known)).toBeLessThan(4 * standardError);
});

test('swaps that are each far smaller than the tolerance still close a gap', async () => {
  const { math } = ember();
  const gauge = { effectOf: async (_, { symbol }) => ({ mean: symbol === 'H1' ? 1 : 0, standardError: 0 }) };
  const pool = new SwapPool(BASE_GAME, gauge, new SeededRandom(1));
  const count = ({ reels }) => reels.base.flat().filter((id) => id === 'H1').length;
  expect(count(await pool.close(math, { gap: 30, tolerance: 10 })) - count(math)).toBe(20);
});

describe('tuning', () => {
  const oneLine = loadGame('one-line', ONE_LINE_FILES).math;

  test('brings a line game to its RTP', async () => {
    const targets = { rtp: 0.95, precision: 0.001 };
    const { reels } = await tune({ math: oneLine, targets, seed: 1, spacing: 0.4 }, runOnThisThread);
    const chanceOf = (id: string): number =>
      reels.base.reduce((product, strip) => (product * strip.filter((each) => each === id).length) / 30, 1);
    const rtp = Object.entries(ONE_LINE_PAYS).reduce((sum, [id, pay]) => sum + pay * chanceOf(id), 0);
    expect(Math.abs(rtp - 0.95)).toBeLessThan(0.001);
  });

  test('brings a tumbling game to its RTP and feature rate, and prices the purchase', async () => {
    const targets = { rtp: 0.96, precision: 0.03, featureRate: 1 / 100 };
    const math = await tune({ math: tumbler.math, targets, seed: 2, spacing: 0.5 }, runOnThisThread);
    const played = async (mode: 'base' | 'buy', rounds: number) =>
      statistics(await simulate({ math, mode, seed: 1, rounds }, runOnThisThread), 1, 100);
    const base = await played('base', 400_000);
    expect(Math.abs(base.rtp - 0.96)).toBeLessThan(0.03);
    expect(Math.abs(base.featureRate * 100 - 1)).toBeLessThan(0.15);
    expect(math.buy?.cost).toBe(Math.round((await played('buy', 30_000)).rtp / 0.96));
    expect(math.symbols).toEqual(tumbler.math.symbols);
  });

  test('refuses a feature rate for a game without a feature', async () => {
    const targets = { rtp: 0.95, precision: 0.001, featureRate: 0.01 };
    await expect(tune({ math: oneLine, targets, seed: 1 }, runOnThisThread)).rejects.toThrow(/no feature/);
  });
});

test.each([-1, 0, 0.4])('stacks stay in place while the coins are made commoner by %s', (triggers) => {
  const { math } = ember();
  const coins = (strip) => strip.flatMap((id, stop) => (id === 'C' ? [stop] : []));
  const [before] = math.reels.base;
  const [after] = turnKnobs(math, math.reels.base, { spacing: 0.5, tilt: 0, peak: 0, triggers }, 1);
  const [fewer, more] = [coins(before), coins(after)].sort((a, b) => a.length - b.length);
  expect([after.length, after.includes(''), coins(after).length]).toEqual([
    19,
    false,
    Math.floor(6 * Math.exp(triggers) + 0.1),
  ]);
  expect(more).toEqual(expect.arrayContaining(fewer));
});

test('a tilt of the coins changes only the weights of cash coins in respins', () => {
  const { math } = ember();
  const { base, respin } = math.features.holdAndWin.coins;
  expect(withCoinsTilted(math, 1).features.holdAndWin.coins).toMatchObject({
    base,
    respin: { 1: respin[1], 5: 5 * respin[5], MINI: respin.MINI, collector: respin.collector },
  });
});

test("new strips and swaps both keep a jackpot game's strip invariants", async () => {
  const { math } = fruits();
  for (let seed = 0; seed < 20; seed++) {
    const base = turnKnobs(math, math.reels.base, { spacing: 0, tilt: 0, peak: 0, triggers: 0 }, seed);
    expect([countsOf(base), ...stackWarnings({ ...math, reels: { base } })]).toEqual([
      countsOf(math.reels.base),
    ]);
  }
  // To this gauge every cherry is a gain, so that nothing but the invariant keeps them apart.
  const gauge = {
    effectOf: async (_, { symbol }) => ({ mean: symbol === 'CHERRY' ? 1 : -1, standardError: 0 }),
  };
  const cherries = await new SwapPool(BASE_GAME, gauge, new SeededRandom(1)).close(math, {
    gap: 40,
    tolerance: 0.1,
  });
  const count = ({ reels }) => reels.base.flat().filter((id) => id === 'CHERRY').length;
  expect(count(cherries) - count(math)).toBeGreaterThan(20);
  expect([...stackWarnings(cherries)]).toEqual([]);
});
