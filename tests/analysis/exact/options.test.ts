import { expect, test } from 'vitest';
import { runOnThisThread } from '../../../src/analysis/blocks.ts';
import { whyNotExact } from '../../../src/analysis/exact/methods.ts';
import { solve } from '../../../src/analysis/exact/solve.ts';
import { GameError, SeededRandom, unitOf } from '../../../src/engine/index.ts';
import { OPTIONS, optionGame } from './option-games.ts';
import { playedFigures } from './played-figures.ts';

const NAMES = Object.keys(OPTIONS);
const SEED = Number(process.env.OPTIONS_SEED ?? 0);
const REFUSALS =
  /needs "pay: lines"|cannot share a game with tumble|a wild has no pays of its own|would never end/;

/** The result of `work`, or undefined if it fails in the one way that is allowed. */
function unlessRefused(refusal, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameError && refusal.test(error.message)) return undefined;
    throw error;
  }
}

/** Returns what became of the game. */
async function compare(names, seed) {
  const math = unlessRefused(REFUSALS, () => optionGame(names, seed).math);
  if (!math) return 'refused';
  if (whyNotExact(math)) {
    expect(whyNotExact(math)).toMatch(/tumble.*depend on more than the reel stops/);
    return 'inexact';
  }
  const where = `${names.join(' + ')}, seed ${seed}`;
  // Scatters that leave can come back for ever, and pay nothing that would reach the cap.
  const played = unlessRefused(/tumbled 50000 times/, () => playedFigures(math, unitOf(math)));
  if (!played) return 'endless';
  if (played.gain >= 1 - 1e-9) {
    await expect(solve(math, 'base', 'full', runOnThisThread), where).rejects.toThrow(/would never end/);
    return 'endless';
  }
  const solution = await solve(math, 'base', 'full', runOnThisThread);
  const near = (name, found, expected) =>
    expect(Math.abs(found - expected), `${name} of ${where}: ${found}, not ${expected}`).toBeLessThan(
      1e-8 * Math.max(1, expected),
    );
  near('the feature rate', solution.featureRate, played.featureRate);
  for (const [id, share] of Object.entries(played.bySymbol)) near(id, solution.bySymbol[id], share);
  // Long chains of retriggers under a high cap have too many payouts to follow one by one.
  if (played.gain > 0.05 && math.cap > 100) return 'compared';
  const { maxWin, maxWinRate, ...spread } = played.spread();
  expect(solution.rtpIncludesCap, where).toBe(true);
  for (const [name, value] of Object.entries(spread)) near(name, solution[name], value);
  if (solution.maxWinRate === null) expect(solution.maxWin, where).toBe(math.cap);
  else {
    near('the largest win', solution.maxWin, maxWin);
    if (maxWin > 0) near('its rate', solution.maxWinRate, maxWinRate);
  }
  return 'compared';
}

test.each(NAMES)('%s, with each other option, has the figures that real play has', async (name) => {
  const results = [];
  for (const [index, other] of NAMES.entries()) {
    results.push(await compare([...new Set([name, other])], SEED + 100 * NAMES.indexOf(name) + index));
  }
  expect(results.filter((result) => result === 'compared').length).toBeGreaterThan(NAMES.length / 2);
});

test('so have mixtures of five options', async () => {
  const random = new SeededRandom(SEED);
  const results = [];
  for (let seed = SEED; seed < SEED + 60; seed++) {
    results.push(
      await compare(
        Array.from({ length: 5 }, () => NAMES[random.below(NAMES.length)]),
        seed,
      ),
    );
  }
  expect(results.filter((result) => result === 'compared').length).toBeGreaterThan(30);
});
