import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDealer } from '../../../src/engine/index.ts';
import { dealRows, eventsOfType } from '../../support/boards.ts';
import { boardsOf, clusterGame, clustersOn, keyOf } from '../../support/cluster-games.ts';

const symbols = {
  A: { pays: { 3: 1, 5: 10 } },
  B: { pays: { 3: 2 } },
  S: { scatter: true, pays: { 3: 5 } },
  W: { wild: true },
  M: { wild: true, multiplier: 3 },
  X: {},
};
const paid = (rows, change = {}) =>
  eventsOfType(dealRows({ pay: 'clusters', symbols, ...change }, rows), 'wins')
    .flatMap(({ wins }) => wins)
    .map(({ symbol, cells, amount }) => `${cells.length} ${symbol} pay ${amount / 100}`);

test.each([
  ['cells join side to side', ['A A X', 'X A X', 'X A X'], ['4 A pay 1']],
  ['corners do not join', ['A X A', 'X A X', 'A X A'], []],
  ['the foot of a reel does not join the head of the next', ['X A A', 'A X X', 'A X X'], []],
  ['two clusters of one symbol both pay', ['A A A', 'X X X', 'A A A'], ['3 A pay 1', '3 A pay 1']],
  ['a wild makes one of them', ['A A A', 'X W X', 'A A A'], ['7 A pay 10']],
  ['a wild counts in each cluster', ['A A W B B'], ['3 A pay 1', '3 B pay 2']],
  ['wilds alone are none', ['W W W', 'X X X', 'A B A'], []],
  ['no wild stands in for a scatter', ['S S W X S S S'], ['3 S pay 5']],
  ['a wild multiplies each of its clusters', ['A A M B B'], ['3 A pay 3', '3 B pay 6']],
])('%s', (_, rows, wins) => {
  expect(paid(rows).sort()).toEqual(wins);
});

test.each([
  ['largest', 3],
  ['sum', 6],
  ['product', 9],
])('two wild multipliers in a cluster join by their %s', (wildMultipliers, bets) => {
  expect(paid(['M A M X X'], { wildMultipliers })).toEqual([`3 A pay ${bets}`]);
});

test('a wild with pays is refused', () => {
  expect(() => paid(['W W'], { symbols: { W: { wild: true, pays: { 2: 1 } } } })).toThrow(
    /symbols\.W\.pays: .*no pays of its own/,
  );
});

test('reels that draw their heights are refused', () => {
  expect(() => clusterGame({}, {}, { board: { reels: 5, rows: { 3: 1, 4: 1 } } })).toThrow(
    /board\.rows: clusters need rows that stand level/,
  );
});

const told = (symbol, cells, amount) => `${symbol} ${cells.toSorted().join(' ')}: ${Math.round(amount)}`;
const dealt = (wins) =>
  wins.map(({ symbol, cells, amount }) => told(symbol, cells.map(keyOf), amount)).sort();

test('boards of every size pay what a search from cell to cell finds', () => {
  const side = fc.integer({ min: 2, max: 10 });
  const boards = fc.tuple(side, side).chain(([reels, rows]) => {
    const row = fc.array(fc.constantFrom(...'AAABBBSWX'), { minLength: reels, maxLength: reels });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
  const check = (rows, least) => {
    const own = { ...symbols, A: { pays: { [least]: 1, 4: 3 } }, B: { pays: { 4: 2 } } };
    const round = dealRows(
      { pay: 'clusters', symbols: own },
      rows.map((row) => row.join(' ')),
    );
    const [{ cells, wins }] = boardsOf(round);
    const found = clustersOn(cells, own).map((win) => told(win.symbol, win.cells, 100 * win.pay));
    expect(dealt(wins)).toEqual(found.sort());
  };
  fc.assert(fc.property(boards, fc.integer({ min: 1, max: 3 }), check), { seed: 1, numRuns: 80 });
});

test.each([[4], [[3, 5, 6, 4, 5]]])(
  'on rows of %j, tumbles, a ladder and wild multipliers pay what it finds',
  (rows) => {
    const ladder = [1, 2, 5];
    const game = clusterGame(
      { tumble: { ladder } },
      { W: { wild: true, multiplier: { 2: 1, 3: 1 } } },
      { board: { reels: 5, rows } },
    );
    const deal = seededDealer(game, 1);
    const boards = Array.from({ length: 400 }, () => boardsOf(deal())).flat();
    for (const { cells, number, wins } of boards) {
      const wildAt = (key) => key.split(',').reduce((part, index) => part[index], cells).multiplier ?? 1;
      const found = clustersOn(cells, game.math.symbols).map(({ symbol, cells: keys, pay }) =>
        told(symbol, keys, 100 * pay * Math.max(...keys.map(wildAt)) * ladder[Math.min(number, 2)]),
      );
      expect(dealt(wins)).toEqual(found.sort());
    }
    expect(
      boards.flatMap(({ wins }) => wins).filter(({ factors }) => factors?.length === 2).length,
    ).toBeGreaterThan(10);
  },
);
