import { expect, test } from 'vitest';
import { createDealer, seededDealer } from '../../../src/engine/index.ts';
import variableWays from '../../../src/mechanics/variable-ways/math.ts';
import { eventsOf, scripted } from '../../support/games.ts';
import { DRAWN, fallingWays } from '../../support/height-games.ts';
import { refereeWays } from '../../support/ways-referee.ts';

const heightsIn = ({ cells }) => cells.map(({ length }) => length);

test('each reel draws its own height by weight, after the stops', () => {
  // Weights are drawn in ten-thousandths, so 3, 2 and 1 end at 30,000, 50,000 and 60,000.
  const round = createDealer(fallingWays(DRAWN), scripted(4, 3, 2, 1, 29_999, 30_000, 49_999, 50_000))();
  expect(round.events[0].stops).toEqual([4, 3, 2, 1]);
  expect(heightsIn(round.events[0])).toEqual([2, 3, 3, 5]);
});

test('a height of no weight is never drawn, and does not count as the tallest', () => {
  const game = fallingWays({ 1: 0, 2: 1, 3: 0, 4: 1, 9: 0 });
  const deal = seededDealer(game, 1);
  const seen = Array.from({ length: 50 }, () => heightsIn(deal().events[0]));
  expect([...new Set(seen.flat())].sort()).toEqual([2, 4]);
  expect(game.math.board.rows).toBe(4);
});

test.each([[DRAWN], [[2, 4, 5, 3]]])('with rows %j, rounds pay what a second calculation gives', (rows) => {
  const game = fallingWays(rows);
  const deal = seededDealer(game, 2);
  const rounds = Array.from({ length: 600 }, () => deal());
  for (const round of rounds) expect(round.payout).toBe(10 * refereeWays(game.math, round));
  expect(rounds.filter((round) => eventsOf(round, 'tumble').length > 2).length).toBeGreaterThan(20);
  expect(rounds.filter((round) => eventsOf(round, 'retrigger').length > 0).length).toBeGreaterThan(0);
});

test('the PAR sheet has the exact odds of each number of ways', () => {
  const { tables } = variableWays.report(fallingWays({ 2: 1, 4: 1 }).math);
  const [, { note, rows }] = tables({ perRound: () => '' });
  expect(note).toContain('81 ways on average');
  // Of four reels, none to two are tall in 11 of 16 cases, three in 4, and all in 1.
  expect(rows.map(([ways, { value }]) => [ways, value * 16])).toEqual([
    ['16 to 64', 11],
    ['128', 4],
    ['256', 1],
  ]);
});
