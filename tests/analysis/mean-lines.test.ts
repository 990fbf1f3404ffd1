import { expect, test } from 'vitest';
import { exact } from '../../src/analysis/exact.ts';
import { meanLineWin } from '../../src/analysis/sampling/mean-lines.ts';
import { findFolder, readGame } from '../../src/cli/game-folder.ts';

const { math } = readGame(findFolder('ember-vault'));

test('the mean line win is that of playing every combination of stops, wilds included', () => {
  const base = math.reels.base.map((strip, reel) => [...strip.slice(0, 6 + reel), 'W', 'H1']);
  const lines = { ...math, features: undefined, buy: undefined, reels: { base } };
  expect(meanLineWin(lines)).toBeCloseTo(100 * exact(lines).rtp, 9);
});

test('there is none where the cap, a jackpot or a tumble changes what a spin pays', () => {
  expect(meanLineWin({ ...math, cap: 100 })).toBeUndefined();
  expect(meanLineWin(readGame(findFolder('classic-fruits-3x3')).math)).toBeUndefined();
  expect(meanLineWin({ ...math, features: { tumble: true } })).toBeUndefined();
});
