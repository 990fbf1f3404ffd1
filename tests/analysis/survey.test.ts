import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bankroll } from '../../src/analysis/bankroll.ts';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { headlineOf, perRound } from '../../src/analysis/report/readings.ts';
import { surveyTables } from '../../src/analysis/report/survey-tables.ts';
import { simulate } from '../../src/analysis/simulate.ts';
import { subjectsOf } from '../../src/analysis/survey/subjects.ts';
import { bestSurveying, survey } from '../../src/analysis/survey/survey.ts';
import { seededDealer } from '../../src/engine/index.ts';
import { crown, ember, eventsOf, fruits, gameOf, LIVELY_STRIPS } from '../support/games.ts';
import { smallGames } from '../support/small-games.ts';

const simulated = ({ math }, rounds, seed = 3) =>
  survey({ math, mode: 'base', method: 'simulated', seed, rounds }, runOnThisThread);
const dealt = (game, count) =>
  Array.from(
    { length: count },
    (
      (deal) => () =>
        deal()
    )(seededDealer(game, 3)),
  );
const sum = (values) => values.reduce((total, value) => total + value, 0);
const slots = (result, name) => [...result.totals.get(name).sums];
const histogram = (values, length) =>
  Array.from({ length }, (_, at) => values.filter((value) => Math.min(value, length - 1) === at).length);

const enumerated = await survey(bestSurveying(fruits().math, 'base', 1, 10), runOnThisThread);

describe('Classic Fruits, enumerated', () => {
  const [{ math }, result] = [fruits(), enumerated];
  const column = (id, at) =>
    surveyTables(math, result)
      .find((table) => table.id === id)
      .rows.map((row) => row[at]);

  test('pays 329,515 bets over 343,000 states, with no interval', () => {
    expect(headlineOf(result).rtp).toEqual({
      value: expect.closeTo(329_515 / 343_000, 12),
      margin: 0,
      unit: 'percent',
    });
  });

  test('jackpots return 3,400 of those bets, and cherries 17³ × 5 lines × 6', () => {
    expect(column('sources', 1)[1].value).toBeCloseTo(3400 / 343_000, 12);
    expect(column('symbols', 1).at(-1).value).toBeCloseTo((17 ** 3 * 5 * 6) / 343_000, 12);
  });

  test('every line wins in as many states as the symbol counts give', () => {
    const states = sum([17, 11, 10, 8, 7, 7, 4, 3, 3].map((count) => count ** 3));
    expect(slots(result, 'mechanic:lines')).toEqual(Array(5).fill(states));
  });

  test('visible SEVENs are three reels of 65, 2, 2 and 1 windows', () => {
    const windows = [65, 2, 2, 1];
    const expected = Array(10).fill(0);
    for (const a of windows.keys())
      for (const b of windows.keys())
        for (const c of windows.keys()) expected[a + b + c] += windows[a] * windows[b] * windows[c];
    expect(slots(result, 'visible')).toEqual(expected);
  });
});

test('a survey plays the rounds that simulate does', async () => {
  const { math } = fruits();
  expect((await simulated({ math }, 120_000)).sums).toEqual(
    await simulate({ math, mode: 'base', seed: 3, rounds: 120_000 }, runOnThisThread),
  );
});

test('in any game the counts are those of the events, and each breakdown adds up to the payout', async () => {
  await fc.assert(
    fc.asyncProperty(smallGames, async (game) => {
      const [result, rounds] = [await simulated(game, 30), dealt(game, 30)];
      const paid = sum(rounds.map(({ payout }) => payout));
      for (const name of ['sources', 'symbolPays', 'combinationPays', 'bandPays'])
        expect(sum(slots(result, name)), name).toBeCloseTo(paid, 4);
      const wins = rounds.flatMap((round) => eventsOf(round, 'wins').flatMap((event) => event.wins));
      const { combinations } = subjectsOf(game.math);
      expect(sum(slots(result, 'combinations').map((hits, slot) => hits * combinations[slot].amount))).toBe(
        sum(wins.map(({ amount }) => amount)),
      );
      expect(game.math.lines && slots(result, 'mechanic:lines')).toEqual(
        game.math.lines?.map((_, line) => wins.filter((win) => win.line === line).length),
      );
      expect(sum(slots(result, 'bandRounds'))).toBe(30);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('tumble chains and free spins are as long as their events', async () => {
  const game = crown(LIVELY_STRIPS);
  const [result, rounds] = [await simulated(game, 400), dealt(game, 400)];
  const baseTumbles = rounds.map(({ events }) => {
    const types = events.map(({ type }) => type);
    const end = types.indexOf('freeSpinsStart');
    return types.slice(0, end < 0 ? undefined : end).filter((type) => type === 'tumble').length;
  });
  expect(slots(result, 'mechanic:baseChains').slice(1)).toEqual(histogram(baseTumbles, 21).slice(1));
  const spins = rounds.map((round) => eventsOf(round, 'freeSpin').length).filter(Boolean);
  expect(spins.length).toBeGreaterThan(5);
  expect(slots(result, 'mechanic:freeSpins')).toEqual(histogram(spins, 61));
});

test("respins are as many as their events, and the feature's pay is the coin's", async () => {
  const game = ember();
  const [result, rounds] = [await simulated(game, 300), dealt(game, 300)];
  const features = rounds.filter((round) => eventsOf(round, 'respinsStart').length > 0);
  expect(features.length).toBeGreaterThan(20);
  expect(slots(result, 'mechanic:respins')).toEqual(
    histogram(
      features.map((round) => eventsOf(round, 'respin').length),
      61,
    ),
  );
  expect(slots(result, 'symbolPays')[subjectsOf(game.math).ids.indexOf('C')]).toBe(
    sum(features.map((round) => eventsOf(round, 'respinsEnd')[0].win)),
  );
});

test('about 95 intervals in 100 hold the exact figure', async () => {
  let held = 0;
  for (let seed = 0; seed < 300; seed++) {
    const { value, margin } = perRound(await simulated(fruits(), 3000, seed), 'mechanic:lines', 0);
    if (Math.abs(value - 8560 / 343_000) <= margin) held++;
  }
  expect(held).toBeGreaterThan(273);
  expect(held).toBeLessThan(296);
});

test('a bankroll falls by a bet a round where nothing pays, and stops at nothing', () => {
  const game = gameOf(
    { board: { reels: 1, rows: 1 }, cap: 10, pay: 'anywhere', symbols: { A: { pays: { 1: 1 } }, B: {} } },
    [['B']],
  );
  const points = bankroll(game.math, 1);
  expect(points[3]).toEqual({ rounds: 30, balances: Array(5).fill(70), broke: 0, ahead: 0 });
  expect(points.at(-1)).toEqual({ rounds: 500, balances: Array(5).fill(0), broke: 1, ahead: 0 });
});
