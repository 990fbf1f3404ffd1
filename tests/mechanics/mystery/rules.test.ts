import { describe, expect, test } from 'vitest';
import { hasAlgebra, whyNotExact } from '../../../src/analysis/exact/methods.ts';
import { meansSolver } from '../../../src/analysis/exact/solve.ts';
import { sharedPictures } from '../../../src/engine/config/shared-art.ts';
import { createDealer, publicConfig } from '../../../src/engine/index.ts';
import { SeededRandom } from '../../../src/engine/random.ts';
import { dealRows, eventsOfType, winsOf } from '../../support/boards.ts';
import { gameOf, scripted, words } from '../../support/games.ts';

/** The draw that picks the entry at this place in a table whose weights are all 1. */
const pick = (place) => place * 10_000;
const symbols = { A: { pays: { 3: 5 } }, B: { pays: { 3: 2 } }, X: {}, Q: { mystery: { B: 1, A: 1 } } };
const TOP = { lines: [[0, 0, 0]], symbols };
const withQ = (mystery, others = {}) => ({ ...TOP, symbols: { ...symbols, ...others, Q: { mystery } } });
const opened = (round) =>
  eventsOfType(round, 'mysteryOpens').map(({ cells }) => cells.map(({ cell }) => cell.symbol).join(''));

test.each([
  [0, 'AAA', 'A on 123 pays 5'],
  [1, 'BBB', 'B on 123 pays 2'],
])('a board of nothing but mystery symbols opens alike, and wins (draw %i)', (place, shown, win) => {
  const round = dealRows(TOP, ['Q Q Q'], { draws: [pick(place)] });
  expect(opened(round)).toEqual([shown]);
  expect(winsOf(round)).toEqual([win]);
});

test('each kind has its own draw', () => {
  const math = withQ({ A: 1, B: 1 }, { R: { mystery: { A: 1, B: 1 } } });
  expect(opened(dealRows(math, ['Q R Q'], { draws: [pick(1), pick(0)] }))).toEqual(['BBA']);
});

test('those that fall in have a new draw', () => {
  const math = { ...TOP, features: { tumble: true } };
  const round = dealRows(math, ['A Q A', 'X X X', 'Q B Q'], { rows: 1, draws: [pick(0), pick(1)] });
  expect(opened(round)).toEqual(['A', 'BB']);
  expect(winsOf(round)).toEqual(['A on 123 pays 5', 'B on 123 pays 2']);
});

test('a target that is an expanding wild expands', () => {
  const math = withQ({ W: 1 }, { W: { wild: true, expands: true } });
  expect(winsOf(dealRows(math, ['A X A', 'X Q X'], { draws: [0] }))).toEqual(['A on 123 pays 5']);
});

test('scatters that landed count with those that opened', () => {
  const math = withQ({ S: 1 }, { S: { scatter: true, scatterPays: { 3: 7 }, jackpot: false } });
  expect(winsOf(dealRows(math, ['S Q S'], { draws: [0] }))).toEqual(['S on 123 pays 7']);
});

test('each cell of a valued target draws its own value', () => {
  const features = { multipliers: { symbol: 'M', values: { base: { 2: 1, 3: 1 } } } };
  const math = { ...withQ({ M: 1 }, { M: {} }), features };
  expect(dealRows(math, ['A A A', 'Q X Q'], { draws: [0, pick(0), pick(1)] }).payout).toBe(500 * (2 + 3));
});

test.each([
  [withQ({ Q: 1 }), /symbols\.Q\.mystery\.Q: Q is itself a mystery symbol/],
  [withQ({ Z: 1 }), /symbols\.Q\.mystery\.Z: unknown symbol "Z"/],
  [withQ({ A: 0 }), /weights must add up to more than 0/],
  [withQ({ A: 1 }, { B: { wild: true, mystery: { A: 1 } } }), /cannot also have "wild"/],
  [
    { ...TOP, features: { multipliers: { symbol: 'Q', values: { base: { 2: 1 } } } } },
    /cannot be the symbol of a feature/,
  ],
])('refuses what cannot be played (%#)', (math, message) => {
  expect(() => dealRows(math, ['A A A'])).toThrow(message);
});

describe('a small game of ways with two kinds', () => {
  const strips = ['A Q B R X', 'Q Q A X B R', 'B R Q A'].map(words);
  const PAYS = { A: 5, B: 2 };
  const game = gameOf(
    {
      board: { reels: 3, rows: 2 },
      cap: 100_000,
      pay: 'ways',
      symbols: {
        ...symbols,
        W: { wild: true },
        Q: { mystery: { A: 1, B: 2, W: 1 } },
        R: { mystery: { A: 1, X: 1 } },
      },
    },
    strips,
  );
  const cases = strips
    .reduce((all, strip) => all.flatMap((stops) => strip.map((_, stop) => [...stops, stop])), [[]])
    .flatMap((stops) => [...'ABBW'].flatMap((Q, q) => [...'AX'].map((R, r) => ({ stops, Q, R, q, r }))));
  const windows = (stops) =>
    strips.map((strip, col) => [0, 1].map((row) => strip[(stops[col] + row) % strip.length]));
  /** Walks every way across the board. */
  const pays = ({ stops, Q, R }) =>
    windows(stops)
      .map((column) => column.map((id) => ({ Q, R })[id] ?? id))
      .reduce((ways, column) => ways.flatMap((way) => column.map((id) => [...way, id])), [[]])
      .map((way) => [...new Set(way.filter((id) => id !== 'W'))])
      .reduce((sum, ids) => sum + (ids.length === 1 ? (PAYS[ids[0]] ?? 0) : 0), 0);

  test('pays what a walk over its ways does, for every stop and draw', () => {
    let draws = scripted();
    const deal = createDealer(game, { below: (bound) => draws.below(bound) });
    for (const each of cases) {
      const shown = windows(each.stops).flat();
      const picks = [shown.includes('Q') ? [pick(each.q)] : [], shown.includes('R') ? [pick(each.r)] : []];
      draws = scripted(...each.stops, ...picks.flat());
      expect(deal().payout).toBe(100 * pays(each));
    }
  });

  test('has the same RTP by algebra', () => {
    const mean = cases.reduce((sum, each) => sum + pays(each), 0) / cases.length;
    expect(meansSolver(game.math)(game.math.reels, 'base').rtp).toBeCloseTo(mean, 10);
  });

  test('has no exact figures once it tumbles', () => {
    const math = { ...game.math, features: { tumble: true } };
    expect(hasAlgebra(math)).toBe(false);
    expect(whyNotExact(math)).toContain('mystery symbols depend on more than the reel stops');
  });

  test('leaves no mystery symbol closed', () => {
    const deal = createDealer(game, new SeededRandom(1));
    for (let count = 0; count < 50; count++) {
      const round = deal();
      const closed = round.events[0].cells.flat().filter(({ symbol }) => 'QR'.includes(symbol));
      expect(opened(round).join('')).toHaveLength(closed.length);
    }
  });

  test('shows Q as a mystery, and not as a queen', () => {
    expect(sharedPictures({ format: 1 }, [], publicConfig(game)).Q).toBe('mystery');
  });
});
