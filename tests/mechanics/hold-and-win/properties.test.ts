import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Game, type Round, type RoundEvent, seededDealer } from '../../../src/engine/index.ts';
import {
  coinCells,
  collector,
  randomN,
  valueOf as worthOf,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { fold, type Slot, slotAt } from '../../support/fold.ts';
import { eventsOf, typesOf } from '../../support/games.ts';
import { smallHoldGames } from '../../support/small-hold-games.ts';
import { board, LADDER, seeded } from './boards.ts';

function forEachFeature(check: (round: Round, game: Game) => void): void {
  fc.assert(
    fc.property(smallHoldGames, fc.nat(), (game, seed) => {
      const deal = seededDealer(game, seed);
      for (const mode of ['buy', 'buy', 'base', 'base'] as const) {
        const round = deal(mode);
        if (typesOf(round).includes('respinsStart')) check(round, game);
      }
    }),
    { seed: 3, numRuns: 120 },
  );
}

/** Each event of the cycle, with the board as it stood before it. */
function steps({ events }: Round, { math }: Game): { event: RoundEvent; before: Slot[][] }[] {
  return events
    .map((event, index) => ({ event, before: fold(events.slice(0, index), 0, math.board).slots }))
    .filter(({ before }) => before.length > 0);
}

test('a locked coin never moves: new coins take empty cells, and all else changes coins in place', () => {
  forEachFeature((round, game) => {
    for (const { event, before } of steps(round, game)) {
      if (!('coins' in event)) continue;
      const lands = event.type === 'respin' || (event.type === 'effect' && event.kind === 'spawner');
      for (const at of event.coins) expect(slotAt(before, at).coin === undefined).toBe(lands);
    }
  });
});

test('no coin is harvested twice: once emptied, it does not act, change or pay', () => {
  let harvests = 0;
  forEachFeature((round, game) => {
    for (const { event, before } of steps(round, game)) {
      const named = [
        ...('coins' in event ? event.coins : []),
        ...(event.type === 'effect' ? [event.source] : []),
        ...(event.type === 'settle' ? event.prizes : []),
      ];
      for (const at of named) expect(slotAt(before, at).coin?.kind).not.toBe('collected');
      if (event.type === 'effect' && event.kind === 'collector' && event.coins.length > 0) harvests++;
    }
  });
  expect(harvests).toBeGreaterThan(50);
});

test('any number of collectors, in any order, keep the sum of the board', () => {
  const cells = fc.array(fc.constantFrom('1', '2.5', '10', 'MINI', 'GRAND'), { minLength: 6, maxLength: 6 });
  const turns = fc.array(fc.record({ col: fc.nat(5), pick: fc.nat(6) }));
  fc.assert(
    fc.property(cells, turns, fc.nat(), (words, order, seed) => {
      let grid = board(words.join(' '));
      const sum = () => grid.flat().reduce((total, cell) => total + (cell ? worthOf(cell, LADDER) : 0), 0);
      const start = sum();
      const next = seeded(seed);
      for (const { col, pick } of order) {
        grid = collector(randomN(pick, coinCells()), LADDER)(grid, { col, row: 0 }, next);
      }
      expect(sum()).toBe(start);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('every round ends, within the respins that its coins and extra spins can give', () => {
  forEachFeature((round, game) => {
    const { slots } = fold(round.events, 0, game.math.board);
    const coins = slots.flat().filter(({ coin }) => coin).length;
    const extra = eventsOf(round, 'extraSpin').reduce((sum, { added }) => sum + added, 0);
    const respins = game.math.features?.holdAndWin?.respins ?? 0;
    expect(eventsOf(round, 'respin').length).toBeLessThanOrEqual(coins * respins + extra);
    expect(typesOf(round).slice(-3)).toEqual(['settle', 'respinsEnd', 'end']);
  });
});

test('folding the events gives the settled board', () => {
  forEachFeature((round, { math }) => {
    const { slots, payout } = fold(round.events, 100 * math.cap, math.board);
    const jackpots = math.features?.holdAndWin?.jackpots ?? {};
    const prizes = slots.flatMap((column, col) =>
      column.flatMap(({ coin, factor = 1 }, row) => {
        if (!coin || coin.kind === 'collected') return [];
        const value = coin.value ?? 100 * (jackpots[coin.tier ?? ''] ?? Number.NaN);
        return [{ col, row, factor, amount: Math.min(value * factor, Number.MAX_SAFE_INTEGER) }];
      }),
    );
    expect(eventsOf(round, 'settle')).toMatchObject([{ prizes }]);
    expect(typesOf(round).includes('fullBoard')).toBe(slots.flat().every(({ coin }) => coin));
    expect(payout).toBe(round.payout);
  });
});
