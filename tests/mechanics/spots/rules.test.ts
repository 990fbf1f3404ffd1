import { describe, expect, test } from 'vitest';
import { registerMechanic } from '../../../src/engine/config/mechanic.ts';
import { seededDealer } from '../../../src/engine/index.ts';
import { markWinner, payWin } from '../../../src/mechanic/index.ts';
import { dealRows, eventsOfType } from '../../support/boards.ts';
import { boardsOf, CLUSTER_PAYS, clusterGame, keyOf } from '../../support/cluster-games.ts';

const SHORT = Object.fromEntries(Object.keys(CLUSTER_PAYS).map((id) => [id, { pays: { 3: 0.2, 5: 1 } }]));
const LINES = [0, 1, 2, 3].map((row) => [row, 1, 2, 2, row]);
const BUY = { feature: 'freeSpins', cost: 10 };
const PAYING = {
  clusters: [{}, {}],
  lines: [SHORT, { pay: 'lines', lines: LINES, credits: 1 }],
  ways: [{ A: SHORT.A, B: SHORT.B, C: {}, D: { pays: { 4: 1 } } }, { pay: 'ways' }],
  anywhere: [
    { A: { pays: { 6: 1 } }, B: { pays: { 6: 0.5 } }, C: { pays: { 7: 1 } }, D: {}, W: {} },
    { pay: 'anywhere' },
  ],
};

/** Each with a cell's multiplier after so many wins, as a formula. */
const KINDS = [
  [true, (wins) => (wins < 2 ? 0 : Math.min(128, 2 ** (wins - 1)))],
  [{ start: 3, limit: 10, keep: true }, (wins) => (wins < 2 ? 0 : Math.min(10, 3 * 2 ** (wins - 2)))],
  [
    { start: 1, step: 1, limit: 4, markFirst: false, keep: true, freeSpinsOnly: true },
    (wins) => Math.min(4, wins),
  ],
  [{ start: 2, step: 3, markFirst: false }, (wins) => (wins < 1 ? 0 : Math.min(128, 3 * wins - 1))],
];

describe.each(Object.entries(PAYING))('with pay: %s', (_, [symbols, change]) => {
  test.each(KINDS)('spots of %j multiply the wins of the same game without them', (spots, factorAfter) => {
    const [plain, spotted] = [false, spots].map((each) =>
      seededDealer(clusterGame({ tumble: true, spots: each }, symbols, { ...change, cap: 1e6, buy: BUY }), 2),
    );
    let multiplied = 0;
    for (let left = 150; left > 0; left--) {
      const mode = left % 3 === 0 ? 'buy' : 'base';
      const round = spotted(mode);
      const played = boardsOf(round);
      let counts = new Map();
      let payout = 0;
      boardsOf(plain(mode)).forEach(({ number, isFree, wins }, index) => {
        if (number === 0 && !(spots.keep && isFree && played[index - 1]?.isFree)) counts = new Map();
        const factorAt = (cell) => factorAfter(counts.get(keyOf(cell)) ?? 0);
        const sums = wins.map(({ cells }) => cells.reduce((sum, cell) => sum + factorAt(cell), 0) || 1);
        const isOn = isFree || !spots.freeSpinsOnly;
        for (const cell of isOn ? wins.flatMap(({ cells }) => cells) : [])
          counts.set(keyOf(cell), (counts.get(keyOf(cell)) ?? 0) + 1);
        const wanted = wins.map((win, at) => ({
          ...win,
          amount: win.amount * sums[at],
          ...(sums[at] > 1 && { base: win.amount, factors: [{ by: 'spots', factor: sums[at] }] }),
          ...(isOn && { spots: win.cells.map((cell) => ({ ...cell, factor: factorAt(cell) })) }),
        }));
        expect(played[index].wins).toEqual(wanted);
        payout += wanted.reduce((sum, { amount }) => sum + amount, 0);
        multiplied += sums.filter((sum) => sum > 1).length;
      });
      expect(round.payout).toBe(payout);
    }
    expect(multiplied).toBeGreaterThan(0);
  });
});

test('a win gets the spots, a wild multiplier and the ladder, and a scatter pay none of them', () => {
  const symbols = {
    A: { pays: { 3: 1 } },
    W: { wild: true, multiplier: 3 },
    S: { scatter: true, scatterPays: { 2: 7 }, jackpot: false },
    X: {},
  };
  const features = { tumble: { ladder: [1, 5] }, spots: { markFirst: false } };
  const round = dealRows({ pay: 'clusters', symbols, features }, ['A A A', 'S X S', 'A W A'], { rows: 1 });
  const [, second, scatter] = eventsOfType(round, 'wins').flatMap(({ wins }) => wins);
  expect(second.factors.map(({ by, factor }) => `${by} ${factor}`)).toEqual([
    'wildMultipliers 3',
    'spots 6',
    'ladder 5',
  ]);
  expect(scatter).not.toHaveProperty('spots');
  expect(round.payout).toBe(100 * (1 + 90 + 7));
});

test.each([
  [{ spots: { start: 4, limit: 2 } }, /spots\.limit: is below the first multiplier, 4/],
  [{ spots: { keep: true }, freeSpins: undefined }, /spots\.keep: needs free spins/],
  [{ spots: { freeSpinsOnly: true }, freeSpins: undefined }, /spots\.freeSpinsOnly: needs free spins/],
  [{ spots: { step: 0.5 } }, /spots\.step: expected a whole number/],
])('%j is refused', (features, message) => {
  expect(() => clusterGame(features)).toThrow(message);
});

test('spots cannot be kept on reels that draw their heights', () => {
  const change = { pay: 'ways', board: { reels: 5, rows: { 3: 1, 4: 1 } } };
  expect(() => clusterGame({ spots: { keep: true } }, SHORT, change)).toThrow(
    /spots\.keep: needs the same cells/,
  );
});

test('an evaluator that marks its cells only after it has paid is told so', () => {
  const findWins = (round) => {
    const amount = payWin(round, 0, 1, 100);
    markWinner(round, 0, 0);
    return amount;
  };
  registerMechanic({
    name: 'corner',
    title: 'Corner',
    evaluator: { mostCount: () => 1 },
    start: (round) => ({ findWins: () => findWins(round) }),
  });
  const math = { pay: 'corner', symbols: { A: { pays: { 1: 1 } } }, features: { spots: true } };
  expect(() => dealRows(math, ['A A'])).toThrow(/"corner".*must call markWinner before payWin/);
});
