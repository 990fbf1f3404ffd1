import { expect, test } from 'vitest';
import { publicConfig } from '../../src/engine/index.ts';
import { suspenseOf } from '../../src/stage/shots/tease.ts';
import { openingView } from '../../src/store/view.ts';
import { shipped } from '../support/client.ts';
import { CROWN, FRUITS } from '../support/games.ts';

/** Which reels tease, given how many of the goal symbol each shows. */
function teases(id, symbol, counts, strips = shipped(id).math.reels.base) {
  const config = publicConfig(shipped(id));
  const cells = counts.map((count) =>
    Array.from({ length: config.board.rows }, (_, row) => ({ symbol: row < count ? symbol : 'other' })),
  );
  return suspenseOf(config, strips, cells, openingView(config))
    .map(({ tease }) => Number(tease))
    .join('');
}

test('reels tease from the second scatter until the third, whatever is to come', () => {
  expect(teases(CROWN, 'S', [1, 0, 1, 0, 0, 0])).toBe('000111');
  expect(teases(CROWN, 'S', [1, 0, 1, 0, 1, 0])).toBe('000110');
  expect(teases(CROWN, 'S', [1, 0, 0, 0, 0, 1])).toBe('000000');
});

test('a reel whose strip has no scatter does not tease', () => {
  const strips = shipped(CROWN).math.reels.base.map((strip, col) =>
    strip.filter((id) => col !== 4 || id !== 'S'),
  );
  expect(teases(CROWN, 'S', [1, 1, 0, 0, 0, 0], strips)).toBe('001101');
});

test('the last reel teases only if it could make seven sevens', () => {
  expect(teases(FRUITS, 'SEVEN', [3, 1, 0])).toBe('001');
  expect(teases(FRUITS, 'SEVEN', [2, 1, 3])).toBe('000');
});
