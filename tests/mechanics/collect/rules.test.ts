import { describe, expect, test } from 'vitest';
import { seededDealer } from '../../../src/engine/index.ts';
import { dealRows, eventsOfType } from '../../support/boards.ts';
import { gameOf, words } from '../../support/games.ts';

const symbols = { A: { pays: { 3: 5 } }, X: {}, C: {}, K: {}, S: { scatter: true } };
const collect = { symbol: 'C', collector: 'K', values: { 0.5: 1, 2: 1 } };
const freeSpins = { symbol: 'S', count: 3, spins: 1 };
/** The draws of the two values. */
const [HALF, TWO] = [0, 10_000];
const mathWith = (own = {}, features = {}, changed = {}) => ({
  lines: [[0, 0, 0]],
  symbols: { ...symbols, ...changed },
  features: { collect: { ...collect, ...own }, ...features },
});

test.each([
  ['C X C', 'X X X', 0],
  ['C K C', 'X X X', 250],
  ['C K C', 'K X X', 500],
])('each collector pays the sum: %s / %s', (top, bottom, payout) => {
  expect(dealRows(mathWith(), [top, bottom], { draws: [HALF, TWO] }).payout).toBe(payout);
});

test('a wild collector completes a line of cash, and collects it too', () => {
  const math = mathWith({}, {}, { C: { pays: { 3: 7 } }, K: { wild: true } });
  expect(dealRows(math, ['C K C'], { draws: [TWO, TWO] }).payout).toBe(700 + 400);
});

test('with freeSpinsOnly, the base game shows values and collects none', () => {
  const round = dealRows(mathWith({ freeSpinsOnly: true }, { freeSpins }), ['C K X'], { draws: [TWO] });
  expect(round.events[0].cells[0]).toEqual([{ symbol: 'C', cash: 200 }]);
  expect(round.payout).toBe(0);
});

test('cash that has left in a tumble is not collected, and cash that fell in is', () => {
  const math = mathWith({}, { tumble: true }, { C: { pays: { 3: 7 } } });
  const round = dealRows(math, ['C C C', 'X K C'], { rows: 1, draws: [TWO, TWO, TWO, HALF] });
  expect(round.payout).toBe(700 + 50);
});

test('a collector that covers its reel counts once, with the cash under it', () => {
  const math = mathWith({}, {}, { K: { wild: true, expands: true } });
  expect(dealRows(math, ['X K X', 'X C X'], { draws: [TWO] }).payout).toBe(200);
});

test('multiplier symbols leave cash alone', () => {
  const math = mathWith({}, { multipliers: { symbol: 'M', values: { base: { 3: 1 } } } }, { M: {} });
  expect(dealRows(math, ['A A A', 'M K C'], { draws: [0, TWO] }).payout).toBe(1500 + 200);
});

test('values keep their worth in a finer unit', () => {
  const round = dealRows({ ...mathWith(), credits: 9 }, ['C K X'], { draws: [HALF] });
  expect([round.unit, round.payout]).toEqual([900, 450]);
});

test('a sticky collector collects on every spin, and joins the trail once', () => {
  const trail = { every: 2, steps: [{ spins: 5 }] };
  const math = mathWith(
    { trail },
    { freeSpins: { ...freeSpins, spins: 2, symbols: { K: { wild: true, sticky: true } } } },
  );
  const spin = [0, 0, 0, TWO];
  const round = dealRows(math, ['S S S'], { free: ['K X C'], draws: [...spin, ...spin] });
  expect(round.payout).toBe(400);
  expect(eventsOfType(round, 'trail').map(({ count }) => count)).toEqual([1]);
});

test.each([
  [mathWith({ collector: 'Z' }), /collect\.collector: unknown symbol "Z"/],
  [mathWith({ collector: 'C' }), /C is the cash symbol/],
  [mathWith({}, {}, { C: { wild: true } }), /C carries a value, so it cannot also be wild/],
  [mathWith({}, {}, { K: { mystery: { A: 1 } } }), /would never collect/],
  [mathWith({ values: { 0.125: 1 } }), /at most two decimals/],
  [mathWith({ freeSpinsOnly: true }), /freeSpinsOnly: needs free spins/],
  [mathWith({ trail: { every: 2, steps: [{}] } }, { freeSpins }), /gives nothing/],
  [
    mathWith({ trail: { every: 2, steps: [{ multiplier: 3 }, { multiplier: 2 }] } }, { freeSpins }),
    /must be above 3/,
  ],
])('refuses what cannot be played (%#)', (math, message) => {
  expect(() => dealRows(math, ['A A A'])).toThrow(message);
});

describe('bought free spins with a trail, on one row', () => {
  const STEPS = [{ spins: 2, multiplier: 2 }, { spins: 1 }, { multiplier: 5 }];
  const [EVERY, SPINS, FREE_FACTOR] = [2, 3, 3];
  const strips = ['C K X X', 'C C K X X', 'K C X'].map(words);
  const game = gameOf(
    {
      board: { reels: 3, rows: 1 },
      cap: 100_000,
      pay: 'lines',
      ...mathWith(
        { freeValues: { 1: 3, 5: 1 }, trail: { every: EVERY, steps: STEPS } },
        { freeSpins: { ...freeSpins, spins: SPINS, multiplier: FREE_FACTOR } },
      ),
      buy: { feature: 'freeSpins', cost: 10 },
    },
    strips,
  );
  const reached = (collectors) => STEPS.slice(0, Math.floor(collectors / EVERY));
  const spinsAt = (collectors) => reached(collectors).reduce((sum, { spins = 0 }) => sum + spins, SPINS);
  const factorAt = (collectors) =>
    FREE_FACTOR * Math.max(1, ...reached(collectors).map(({ multiplier = 1 }) => multiplier));
  const count = (row, id) => row.filter((each) => each === id).length;
  const deal = seededDealer(game, 5);
  const rounds = Array.from({ length: 4000 }, () => deal('buy'));

  test('each round has the spins and the payout that its boards give', () => {
    for (const round of rounds) {
      const rows = eventsOfType(round, 'board').map(({ cells }) => cells.flat());
      let [collectors, payout] = [0, 0];
      for (const row of rows) {
        const here = row.filter(({ symbol }) => symbol === 'K').length;
        payout += here * factorAt(collectors) * row.reduce((sum, { cash = 0 }) => sum + cash, 0);
        collectors += here;
      }
      expect([round.payout, rows.length]).toEqual([payout, spinsAt(collectors)]);
    }
    expect(rounds.some((round) => eventsOfType(round, 'trailStep').length === STEPS.length)).toBe(true);
  });

  test('they pay on average what a chain over spins and collectors gives', () => {
    const MEAN_VALUE = (1 * 3 + 5 * 1) / 4;
    const rows = strips.reduce((all, strip) => all.flatMap((row) => strip.map((id) => [...row, id])), [[]]);
    const known = new Map();
    const worth = (played, collectors) => {
      if (played === spinsAt(collectors)) return 0;
      const key = `${played} ${collectors}`;
      const after = (row) =>
        count(row, 'K') * count(row, 'C') * MEAN_VALUE * factorAt(collectors) +
        worth(played + 1, collectors + count(row, 'K'));
      if (!known.has(key)) known.set(key, rows.reduce((sum, row) => sum + after(row), 0) / rows.length);
      return known.get(key);
    };
    const paid = rounds.map(({ payout }) => payout / 100);
    const mean = paid.reduce((sum, each) => sum + each) / paid.length;
    const error = Math.sqrt(paid.reduce((sum, each) => sum + (each - mean) ** 2, 0)) / paid.length;
    expect(error / mean).toBeLessThan(0.025);
    expect(Math.abs(mean - worth(0, 0))).toBeLessThan(3 * error);
  });
});
