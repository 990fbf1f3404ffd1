import { expect, test } from 'vitest';
import { enumerateRounds } from '../../src/analysis/enumerate-rounds.ts';
import { exactMeanWin } from '../../src/analysis/sampling/mean-win.ts';
import { findFolder, readGame } from '../../src/cli/game-folder.ts';

const { math } = readGame(findFolder('ember-vault'));

test('the mean line win is that of playing every combination of stops, wilds included', () => {
  const base = math.reels.base.map((strip, reel) => [...strip.slice(0, 6 + reel), 'W', 'H1']);
  const lines = { ...math, features: undefined, buy: undefined, reels: { base } };
  expect(exactMeanWin(lines)).toBeCloseTo(100 * enumerateRounds(lines).rtp, 9);
});

test('there is none where a low cap or a tumble changes what a spin pays', () => {
  expect(exactMeanWin({ ...math, cap: 100 })).toBeUndefined();
  expect(exactMeanWin({ ...math, features: { tumble: true } })).toBeUndefined();
});
