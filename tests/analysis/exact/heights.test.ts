import { expect, test } from 'vitest';
import { runOnThisThread } from '../../../src/analysis/blocks.ts';
import { whyNotExact } from '../../../src/analysis/exact/methods.ts';
import { solve } from '../../../src/analysis/exact/solve.ts';
import { unitOf } from '../../../src/engine/index.ts';
import { gameOf, words } from '../../support/games.ts';
import { playedFigures } from './played-figures.ts';

const STRIPS = ['A B S A C', 'B W A C S', 'C A S B W'].map(words);
const FIXED = [1, 3, 2];
// Such small weights make a draw of three tickets, so that every sequence of draws can be played.
const DRAWN = { 1: 0.0002, 3: 0.0001 };
const SYMBOLS = {
  A: { pays: { 2: 1, 3: 4 } },
  B: { pays: { 3: 2 } },
  C: { pays: { 3: 1 } },
  W: { wild: true },
  S: { scatter: true, scatterPays: { 2: 1 }, jackpot: false },
};
const freeSpins = { symbol: 'S', count: 3, spins: 2 };
const LINES = {
  pay: 'lines',
  lines: [
    [0, 0, 0],
    [0, 2, 1],
  ],
};
const ANYWHERE = { pay: 'anywhere', symbols: { ...SYMBOLS, W: {} } };
const EXPANDING = { pay: 'ways', symbols: { ...SYMBOLS, W: { wild: true, expands: true, multiplier: 2 } } };

const mathOf = (rows, more) =>
  gameOf({ board: { reels: 3, rows }, cap: 40, symbols: SYMBOLS, features: { freeSpins }, ...more }, STRIPS)
    .math;

test.each([
  ['ways', 'algebra', FIXED, { pay: 'ways' }],
  ['ways', 'algebra', DRAWN, { pay: 'ways' }],
  ['ways with no feature', 'algebra', DRAWN, { pay: 'ways', features: {} }],
  ['expanding wilds', 'algebra', FIXED, EXPANDING],
  ['expanding wilds', 'algebra', DRAWN, EXPANDING],
  ['pays anywhere', 'algebra', DRAWN, ANYWHERE],
  ['lines', 'algebra', FIXED, { ...LINES, direction: 'both' }],
  [
    'a special symbol',
    'algebra',
    FIXED,
    { ...LINES, features: { freeSpins: { ...freeSpins, special: { A: 0.0001 } } } },
  ],
  [
    'tumbles',
    'enumeration',
    FIXED,
    { pay: 'ways', features: { freeSpins, tumble: { ladder: { step: 1 } } } },
  ],
])('%s by %s on rows of %j: the figures are those of every draw played', async (_, method, rows, more) => {
  const math = mathOf(rows, more);
  const played = playedFigures(math, unitOf(math));
  const solution = await solve(math, 'base', 'full', runOnThisThread);
  const { rtp, sigma, hitRate, maxWin } = played.spread();
  expect(solution.method).toBe(method);
  for (const [name, value] of Object.entries({
    rtp,
    sigma,
    hitRate,
    maxWin,
    featureRate: played.featureRate,
  }))
    expect(solution[name], name).toBeCloseTo(value, 9);
});

test('drawn heights with tumbles have no exact figures', () => {
  expect(whyNotExact(mathOf(DRAWN, { pay: 'ways', features: { tumble: true } }))).toContain('variable ways');
});
