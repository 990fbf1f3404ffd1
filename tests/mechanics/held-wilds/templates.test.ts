import { expect, test } from 'vitest';
import { readGame } from '../../../src/cli/game-folder.ts';
import { ROOT } from '../../support/games.ts';
import { meanWithRespins, meanWithStickyWilds } from './line-means.ts';

// Their caps are reached too seldom to show in these digits.
test.each([
  ['diamond-mirror', meanWithRespins],
  ['amethyst-keep', meanWithStickyWilds],
])('%s returns 96%% by a second calculation, and its measured RTP agrees', (id, meanOf) => {
  const { math, figures } = readGame(`${ROOT}assets/templates/${id}`);
  const mean = meanOf(math);
  expect(mean).toBeCloseTo(0.96, 3);
  expect(Math.abs(figures.base.rtp - mean)).toBeLessThan(4 * figures.base.standardError);
});
