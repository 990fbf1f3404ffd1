import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Features } from '../../src/engine/config/math-schema.ts';
import { createDealer, type Strips } from '../../src/engine/index.ts';
import { dealAt, eventsOf, gameOf, ROOT, refusal, stripsOf, typesOf, winsOf } from '../support/games.ts';

const symbols = {
  A: { pays: { 3: 2, 4: 6 } },
  B: { pays: { 2: 1, 4: 40 } },
  W: { wild: true, pays: { 3: 10 } },
  S: { scatter: true, scatterPays: { 3: 7 } },
  J: { scatter: true, pays: { 3: 4 }, scatterPays: { 4: 100 } },
  M: {},
  X: {},
};
const multipliers = { symbol: 'M', values: { base: { 3: 1 } } };
const freeSpins = { symbol: 'S', count: 3, spins: 2 };

/** Four reels of two rows, with a line along each row: a stored pay of 2 is 1× the bet. */
function lineGame(features: Features, base: Strips, free?: Strips) {
  const lines = [
    [0, 0, 0, 0],
    [1, 1, 1, 1],
  ];
  return gameOf(
    { board: { reels: 4, rows: 2 }, cap: 500, pay: 'lines', lines, symbols, features },
    base,
    free,
  );
}

describe('wilds on lines', () => {
  test.each([
    ['a run pays from the left', 'A A A X', ['line A×3 100']],
    ['a run from the second reel does not', 'X A A A', []],
    ['a gap ends a run', 'A A X A', []],
    ['a run between two entries pays the lower', 'B B B X', ['line B×3 50']],
    ['a wild fills a gap', 'A W A A', ['line A×4 300']],
    ['wilds open a run', 'W W A X', ['line A×3 100']],
    ['wilds pay as themselves when that is more', 'W W W A', ['line W×3 500']],
    ['wilds pay as the symbol when that is more', 'W W W B', ['line B×4 2000']],
    ['a line of wilds pays as wilds', 'W W W W', ['line W×4 500']],
    ['a wild does not join two symbols', 'A W B B', []],
    ['a wild does not stand in for a scatter', 'J J W X', []],
    ['a wild does not count towards a jackpot', 'J J J W', ['line J×3 200']],
  ])('%s', (_, row, wins) => {
    expect(winsOf(dealAt(lineGame({}, stripsOf(row, 'X X X X'))))).toEqual(wins);
  });
});

test('lines tumble: only the cells on a winning line leave, and what falls can win again', () => {
  const round = dealAt(
    lineGame({ tumble: true }, stripsOf('B X A B', 'A A A B', 'X X X X', 'X X X X', 'X X X X')),
  );
  expect(eventsOf(round, 'tumble')[0]?.removed).toEqual([0, 1, 2].map((col) => ({ col, row: 1 })));
  expect(round.payout).toBe(100);
  const again = dealAt(lineGame({ tumble: true }, stripsOf('X X X B', 'A A A X', 'X X X X', 'B B B X')));
  expect(winsOf(again)).toEqual(['line A×3 100', 'line B×4 2000']);
});

test('multipliers work on lines with no tumbles, and leave a jackpot as it is', () => {
  const round = dealAt(lineGame({ multipliers }, stripsOf('A A A M', 'J J J J')));
  expect(typesOf(round)).toEqual(['board', 'wins', 'multiply', 'wins', 'end']);
  expect(round.payout).toBe((100 + 200) * 3 + 10_000);
});

test('a paying scatter pays, then opens free spins', () => {
  const round = dealAt(
    lineGame({ freeSpins }, stripsOf('S X S X', 'X S X X'), stripsOf('A A A X', 'X X X X')),
  );
  expect(winsOf(round)).toEqual(['anywhere S×3 700', 'line A×3 100', 'line A×3 100']);
  expect(round.payout).toBe(900);
});

test('free spins use the base strips when they have none, and retrigger only if told to', () => {
  const round = dealAt(lineGame({ freeSpins }, stripsOf('S X S X', 'X S X X')));
  expect(winsOf(round)).toEqual(Array(3).fill('anywhere S×3 700'));
});

test.each([
  [false, 300 + 300],
  [true, 300 + 600],
])('with runningMultiplier %s, two like free spins pay %i', (runningMultiplier, payout) => {
  const features = { multipliers, freeSpins: { ...freeSpins, runningMultiplier } };
  const round = dealAt(lineGame(features, stripsOf('S X S X', 'X S X X'), stripsOf('A A A M', 'X X X X')));
  expect(eventsOf(round, 'freeSpinsEnd')[0]?.win).toBe(payout);
});

test('a retrigger may need fewer scatters than the trigger, on a spin that wins nothing', () => {
  const features = { freeSpins: { ...freeSpins, retrigger: { count: 1, spins: 1 } } };
  const game = lineGame(features, stripsOf('S X S X', 'X S X X'), stripsOf('X X X X', 'X X X X', 'S X X X'));
  const round = dealAt(game, ...[0, 0, 0, 0], ...[1, 0, 0, 0]);
  expect(eventsOf(round, 'retrigger')).toMatchObject([{ added: 1, spins: 3 }]);
});

test('symbols pay anywhere without tumbling', () => {
  const math = {
    board: { reels: 2, rows: 2 },
    cap: 500,
    pay: 'anywhere',
    symbols: { A: symbols.A, X: {} },
  } as const;
  const round = dealAt(gameOf(math, stripsOf('A X', 'A A')));
  expect(typesOf(round)).toEqual(['board', 'wins', 'end']);
  expect(round.payout).toBe(200);
});

test('a game with nothing to buy refuses the buy mode', () => {
  const deal = createDealer(lineGame({ freeSpins }, stripsOf('X X X X')));
  expect(refusal(() => deal('buy'))).toBe('Unknown mode "buy". This game has base.');
});

test('tumbles that would take too long to reach the cap stop with an error', () => {
  const game = gameOf(
    {
      board: { reels: 1, rows: 1 },
      cap: 1_000_000,
      pay: 'anywhere',
      symbols: { A: { pays: { 1: 0.01 } } },
      features: { tumble: true },
    },
    [['A']],
  );
  expect(refusal(() => dealAt(game))).toMatch(/tumbled 50000 times/);
});

test("no source file names a game's id", () => {
  const ids = readdirSync(`${ROOT}assets/games`);
  const sources = readdirSync(`${ROOT}src`, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(tsx?|css)$/.test(path),
  );
  const naming = sources.filter((path) => {
    const text = readFileSync(`${ROOT}src/${path}`, 'utf8');
    return ids.some((id) => text.includes(id));
  });
  expect(sources.length).toBeGreaterThan(0);
  expect(naming).toEqual([]);
});
