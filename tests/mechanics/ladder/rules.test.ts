import { expect, test } from 'vitest';
import { whyNotExact } from '../../../src/analysis/exact/methods.ts';
import { mechanicsOf } from '../../../src/engine/config/mechanic.ts';
import { seededDealer } from '../../../src/engine/index.ts';
import { dealRows, winsOf } from '../../support/boards.ts';
import { eventsOf } from '../../support/games.ts';
import { DRAWN, fallingWays } from '../../support/height-games.ts';
import { refereeWays } from '../../support/ways-referee.ts';

test('each board takes the next step, the last holds on, and scatter pays are left alone', () => {
  const math = {
    lines: [[0, 0]],
    symbols: { A: { pays: { 2: 1 } }, S: { scatter: true, scatterPays: { 2: 7 }, jackpot: false } },
    features: { tumble: { ladder: [1, 2, 5] } },
  };
  const round = dealRows(math, ['A A', 'S S', 'A A', 'A A', 'A A'], { rows: 1 });
  expect(winsOf(round)).toEqual([...[1, 2, 5, 5].map((bets) => `A on 12 pays ${bets}`), 'S on 12 pays 7']);
});

test.each([
  { step: 1 },
  { step: 3, keep: true },
  { step: 2, freeSpinsOnly: true },
  { step: 1, keep: true, freeSpinsOnly: true },
])('a ladder of %j pays what a second calculation gives', (ladder) => {
  const game = fallingWays(DRAWN, { ladder });
  const deal = seededDealer(game, 3);
  const rounds = Array.from({ length: 300 }, () => deal());
  for (const round of rounds) expect(round.payout).toBe(10 * refereeWays(game.math, round));
  expect(rounds.filter((round) => eventsOf(round, 'freeSpin').length > 0).length).toBeGreaterThan(10);
});

test('only a ladder that is alike in every spin has exact figures', () => {
  const reasonFor = (ladder) => whyNotExact(fallingWays(3, { ladder }).math);
  expect(reasonFor({ step: 1 })).toBeUndefined();
  expect(reasonFor({ keep: true })).toContain('ladder');
  expect(reasonFor({ freeSpinsOnly: true })).toContain('ladder');
});

test('without free spins, "keep" gets a warning and "freeSpinsOnly" is refused', () => {
  const without = (ladder) => fallingWays(3, true, { features: { tumble: { ladder } } });
  expect(() => without({ freeSpinsOnly: true })).toThrow('ladder.freeSpinsOnly: this game has no free spins');
  const { warnings } = mechanicsOf(without({ keep: true }).math).find(({ name }) => name === 'ladder');
  expect([...warnings(without({ keep: true }).math, [])]).toHaveLength(1);
  expect([...warnings(fallingWays(3, { ladder: { keep: true } }).math, [])]).toEqual([]);
});

test.each([
  [2, 'ladder: expected a list such as [1, 2, 3, 5], or fields such as { step: 1, keep: true }'],
  [{ step: 0.5 }, 'ladder.step: expected a whole number'],
  [{ keeps: true }, 'ladder.keeps: unknown field'],
])('a ladder of %j is refused', (ladder, cause) => {
  expect(() => fallingWays(3, { ladder })).toThrow(cause);
});
