import { expect, test } from 'vitest';
import { runOnThisThread } from '../../src/analysis/blocks.ts';
import { compare } from '../../src/analysis/compare.ts';
import { edited, FRUITS_MATH, fruits, gameOf } from '../support/games.ts';

const rtpRow = async (a, b, seed = 1) => {
  const { rows } = await compare({ versions: [a, b], mode: 'base', seed, blocks: 100 }, runOnThisThread);
  return rows[0].slice(1);
};

/** A wins on half the spins, and half the rounds have two free spins: the RTP is `pay`. M is on no strip, and only keeps the game from being solved. */
const coinToss = (pay, first = ['A', 'B']) =>
  gameOf(
    {
      board: { reels: 2, rows: 1 },
      cap: 100,
      pay: 'anywhere',
      symbols: { A: { pays: { 1: pay } }, B: {}, S: { scatter: true }, M: {} },
      features: {
        freeSpins: { symbol: 'S', count: 1, spins: 2 },
        multipliers: { symbol: 'M', values: { base: { 2: 1 } } },
      },
    },
    [first, ['S', 'B']],
  );

test('two enumerable versions differ by an exact amount', async () => {
  const richer = fruits({ 'math.yaml': edited(FRUITS_MATH, '{ 3: 30 }', '{ 3: 35 }') });
  const [, , gap] = await rtpRow(fruits(), richer);
  expect(gap).toEqual({ value: expect.closeTo((17 ** 3 * 5) / 343_000, 12), margin: 0, unit: 'points' });
});

test('common random numbers give the difference a far narrower interval than either figure', async () => {
  const [a, b, gap] = await rtpRow(coinToss(1), coinToss(1.05));
  expect(Math.abs(a.value - 1)).toBeLessThan(2 * a.margin);
  expect(Math.abs(gap.value - 0.05)).toBeLessThan(2 * gap.margin);
  expect(gap.margin).toBeLessThan(Math.min(a.margin, b.margin) / 10);
});

test('strips of other lengths are compared too', async () => {
  const [, , gap] = await rtpRow(coinToss(1), coinToss(1, ['A', 'B', 'B', 'B']));
  expect(gap.margin).toBeGreaterThan(0);
  expect(Math.abs(gap.value + 0.5)).toBeLessThan(2 * gap.margin);
});
