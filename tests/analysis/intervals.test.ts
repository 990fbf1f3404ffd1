import { describe, expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { compare } from '../../src/analysis/compare.ts';
import { intervalOf, meanFigure, rateFigure, roundsNeeded } from '../../src/analysis/intervals.ts';
import { payoutSkewness, pilotOf } from '../../src/analysis/pilot.ts';
import { tablesCsv } from '../../src/analysis/report/csv.ts';
import { headlineOf, returned, traceOf } from '../../src/analysis/report/readings.ts';
import { entryText } from '../../src/analysis/report/table.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { simulatedRtp } from '../../src/analysis/simulated-rtp.ts';
import { statistics } from '../../src/analysis/sums.ts';
import { pilotedSurvey } from '../../src/analysis/survey/survey.ts';
import { gameOf } from '../support/games.ts';

/** One cell: 1 stop in 200 pays 100, and 50 pay 1. */
const { math } = gameOf(
  {
    board: { reels: 1, rows: 1 },
    cap: 1000,
    pay: 'anywhere',
    symbols: { A: { pays: { 1: 100 } }, B: { pays: { 1: 1 } }, C: {}, M: {} },
  },
  [['A', ...Array(50).fill('B'), ...Array(149).fill('C')]],
);
const RTP = 0.75;
const moment = (power) => ((100 - RTP) ** power + 50 * (1 - RTP) ** power + 149 * (-RTP) ** power) / 200;
const SKEWNESS = moment(3) / moment(2) ** 1.5;

const job = (rounds, seed = 1) => ({ math, mode: 'base', seed, rounds });
const holds = (figure, truth) => intervalOf(figure)[0] <= truth && truth <= intervalOf(figure)[1];

const skewness = payoutSkewness(await simulate(pilotOf(job(1)), runOnThisThread), {});
const needed = roundsNeeded(skewness);

describe('the interval of a skewed mean', () => {
  async function coverage(rounds, figureOf) {
    let held = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const sums = await simulate(job(rounds, seed), runOnThisThread);
      const { rtp: value, standardError } = statistics(sums, 1, 100);
      if (holds(figureOf({ rounds, value, standardError }), RTP)) held++;
    }
    return held / 1500;
  }

  test("the pilot run finds the game's skewness", () => {
    expect(skewness / SKEWNESS).toBeCloseTo(1, 1);
  });

  test.each([1, 3])('holds 93% to 97% of the time at %i times the least size', async (times) => {
    const held = await coverage(times * needed, (mean) => meanFigure(mean, skewness, 'percent'));
    expect(held).toBeGreaterThan(0.93);
    expect(held).toBeLessThan(0.97);
  });

  test('is withheld at a size where 1.96 standard errors would fail, whatever the seed', async () => {
    const plain = ({ value, standardError }) => ({ value, margin: 1.96 * standardError });
    expect(await coverage(400, plain)).toBeLessThan(0.9);
    // A seed that has missed the top pay looks safest by itself.
    for (const seed of [1, 2, 3]) {
      const sums = await simulate(job(150, seed), runOnThisThread);
      const figure = await simulatedRtp(job(150, seed), sums, undefined, runOnThisThread);
      expect(figure).toMatchObject({ interval: null, roundsNeeded: needed });
    }
  });

  test('waits for a recorded win that is too rare for the pilot', async () => {
    const recorded = { maxWin: 1e6, maxWinRate: 1e-8 };
    const sums = await simulate(job(10_000), runOnThisThread);
    const { roundsNeeded } = await simulatedRtp(job(10_000), sums, recorded, runOnThisThread);
    expect(roundsNeeded).toBeGreaterThanOrEqual(1e9);
  });

  test("is judged for each of a survey's figures by itself", async () => {
    const result = await pilotedSurvey({ ...job(500), method: 'simulated' }, undefined, runOnThisThread);
    const { rtp } = headlineOf(result);
    expect(entryText(rtp)).toContain(`(an interval needs about ${needed.toLocaleString('en')} rounds)`);
    expect(traceOf(result)).toMatchObject([{ isTooFew: true }]);
    const ofB = returned(result, 'symbolPays', 1);
    expect(entryText(ofB)).toMatch(/^2\d\.\d+% ± [34]\.\d+$/);
    const csv = tablesCsv([{ id: '', title: 'T', columns: ['RTP'], rows: [[rtp], [ofB]] }]).split('\r\n');
    expect(csv.slice(1, 4)).toEqual([
      'RTP,RTP ± (95%),RTP needs rounds',
      `${rtp.value},,${needed}`,
      `${ofB.value},${ofB.margin},`,
    ]);
  });
});

describe('the interval of a rate', () => {
  const rounds = 1e6;
  const counted = (sum) => rateFigure({ rounds, sum, squares: sum }, 'odds');

  /** Summed over Poisson's distribution. */
  function coverage(expected) {
    let held = 0;
    for (let count = 0, chance = Math.exp(-expected); count < 700; chance *= expected / ++count)
      if (holds(counted(count), expected / rounds)) held += chance;
    return held;
  }

  test('holds 93% of the time or more however few events are expected, and at most 97% from 10 up', () => {
    for (let expected = 0.01; expected < 400; expected *= 1.03) {
      expect(coverage(expected), String(expected)).toBeGreaterThan(0.93);
      if (expected >= 10) expect(coverage(expected), String(expected)).toBeLessThan(0.97);
    }
  });

  test('of what nearly always happens is that of the exceptions', () => {
    const [low, high] = counted(3).interval;
    expect(counted(rounds - 3).interval).toEqual([expect.closeTo(1 - high, 9), expect.closeTo(1 - low, 9)]);
    expect(entryText(rateFigure({ rounds: 100, sum: 100, squares: 100 }, 'percent'))).toBe(
      '100.00% (97.00% to 100.00%)',
    );
  });

  test('counts a bunch of events as one', () => {
    const [low, high] = counted(4).interval;
    expect(rateFigure({ rounds, sum: 40, squares: 400 }, 'odds').interval).toEqual([
      expect.closeTo(10 * low, 9),
      expect.closeTo(10 * high, 9),
    ]);
  });
});

test('compare gives no interval for a difference that only a few blocks show', async () => {
  // The multiplier keeps the game from being solved, and is the only cause of a difference.
  const version = (rare) =>
    gameOf(
      {
        board: { reels: 2, rows: 1 },
        cap: 10_000,
        pay: 'anywhere',
        symbols: { A: { pays: { 1: 1 } }, B: {}, M: {} },
        features: { multipliers: { symbol: 'M', values: { base: { 2: 399_000, [rare]: 1 } } } },
      },
      [
        ['A', 'B', 'B'],
        ['M', 'B'],
      ],
    );
  const versions = [version(500), version(1000)];
  const { rows, note } = await compare({ versions, mode: 'base', seed: 1, blocks: 100 }, runOnThisThread);
  const sigmaGap = rows.at(-1).at(-1);
  expect(sigmaGap).toMatchObject({ interval: null, roundsNeeded: expect.any(Number) });
  expect(note).toMatch(/take about [\d,]+ blocks/);
  expect(entryText(rows[1].at(-1))).toBe('none seen');
});
