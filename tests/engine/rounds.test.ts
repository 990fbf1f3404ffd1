import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createDealer,
  type Game,
  type Mode,
  type Round,
  readRound,
  SeededRandom,
  type Win,
} from '../../src/engine/index.ts';
import { playRound } from '../../src/engine/round.ts';
import { newRoundState } from '../../src/engine/round-state.ts';
import { fold } from '../support/fold.ts';
import { crown, ember, eventsOf, fruits, LIVELY_STRIPS } from '../support/games.ts';
import { referee } from '../support/referee.ts';
import { smallGames } from '../support/small-games.ts';
import { smallHoldGames } from '../support/small-hold-games.ts';

const SUBJECTS = [
  { name: 'Classic Fruits', games: fc.constant(fruits()), numRuns: 60 },
  { name: 'Crown of Storms', games: fc.constant(crown(LIVELY_STRIPS)), numRuns: 25 },
  { name: 'Ember Vault', games: fc.constant(ember()), numRuns: 60 },
  { name: 'generated games', games: smallGames, numRuns: 50 },
  { name: 'generated hold-and-win games', games: smallHoldGames, numRuns: 100 },
];

const sorted = (wins: Win[]) =>
  wins
    .map(({ type, symbol, amount, line, cells }) => JSON.stringify([type, symbol, amount, line, cells]))
    .sort();

describe.each(SUBJECTS)('$name', ({ games, numRuns }) => {
  /** Checks runs of rounds from one dealer, so that whatever a round leaves behind shows in the next. */
  function forRounds(check: (game: Game, rounds: Round[], seed: number, modes: Mode[]) => void): void {
    const modes = fc.array(fc.constantFrom<Mode>('base', 'base', 'base', 'buy'), {
      minLength: 6,
      maxLength: 6,
    });
    const property = fc.property(games, fc.maxSafeNat(), modes, (game, seed, wanted) => {
      const allowed = wanted.map((mode) => (game.math.buy ? mode : 'base'));
      const deal = createDealer(game, new SeededRandom(seed));
      check(
        game,
        allowed.map((mode) => deal(mode)),
        seed,
        allowed,
      );
    });
    fc.assert(property, { numRuns, seed: 2 });
  }

  test("folding a round's events gives the engine's final board and payout", () => {
    forRounds(({ math }, rounds, seed, modes) => {
      const state = newRoundState(math, new SeededRandom(seed));
      for (const [index, mode] of modes.entries()) {
        state.events = [];
        state.wins = [];
        const { payout } = playRound(state, mode);
        const folded = fold(rounds[index]?.events ?? [], 100 * math.cap, math.board);
        expect(folded.payout).toBe(payout);
        if (mode === 'buy' && math.features?.holdAndWin) continue; // No reel has spun.
        expect(folded.board.flat().map(({ symbol }) => symbol)).toEqual(
          Array.from(state.board, (symbol) => state.ids[symbol]),
        );
      }
    });
  });

  test('a second implementation of the rules makes the same round of the same draws', () => {
    forRounds(({ math }, rounds) => {
      for (const round of rounds) {
        const verdict = referee(math, round);
        expect(eventsOf(round, 'board').map(({ cells }) => cells)).toEqual(verdict.boards);
        expect(sorted(eventsOf(round, 'wins').flatMap(({ wins }) => wins))).toEqual(sorted(verdict.wins));
        expect(eventsOf(round, 'tumble')).toHaveLength(verdict.tumbles);
        expect(fold(round.events, 100 * math.cap, math.board).board).toEqual(verdict.lastBoard);
        expect(round.payout).toBe(verdict.payout);
      }
    });
  });

  test('each running total is what has been won so far, and the last event states the payout', () => {
    forRounds(({ math }, rounds) => {
      const cap = 100 * math.cap;
      for (const { events, payout } of rounds) {
        const stated = events.flatMap((event) => ('total' in event ? [event.total] : []));
        const won = events.flatMap((event, index) =>
          'total' in event ? [fold(events.slice(0, index + 1), cap, math.board).payout] : [],
        );
        expect(stated).toEqual(won);
        expect(events.at(-1)).toEqual({ type: 'end', payout, capped: payout === cap });
      }
    });
  });

  test('play that records nothing pays the same for a seed', () => {
    forRounds(({ math }, rounds, seed, modes) => {
      const state = newRoundState(math, new SeededRandom(seed));
      expect(modes.map((mode) => playRound(state, mode).payout)).toEqual(rounds.map(({ payout }) => payout));
    });
  });

  test('a round comes back whole from JSON', () => {
    forRounds((_, [round]) => expect(readRound(JSON.parse(JSON.stringify(round)))).toEqual(round));
  });
});

describe('reading a round from outside', () => {
  const round = { game: 'g', mode: 'base', mathHash: 'h', payout: 0, events: [] };
  const end = { type: 'end', payout: 0, capped: false };

  test.each([
    [null, 'The round has no valid content.'],
    [{ ...round, format: 2 }, /format 2/],
    [{ ...round, payout: 0.5 }, 'The round has no valid "payout".'],
    [{ ...round, payout: -1 }, 'The round has no valid "payout".'],
    [{ ...round, events: 'none' }, 'The round has no valid "events".'],
    [{ ...round, events: [null] }, 'The round has no valid "events".'],
    [{ ...round, events: [end, { type: 'wheel' }] }, 'The round has an unknown event, "wheel".'],
    [
      { ...round, events: [{ type: 'board', cells: [] }] },
      'The round\'s "board" event has no valid "stops".',
    ],
  ])('refuses %j', (data, message) => {
    expect(() => readRound(data)).toThrow(message);
  });
});
