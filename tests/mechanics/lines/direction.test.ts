import { expect, test } from 'vitest';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips, LINES, wildGame } from '../../support/wild-games.ts';

test.each([
  ['left', 'A A A B C', 0],
  ['both', 'A A A B C', 0],
  ['both', 'C B A A A', 5],
  ['adjacent', 'C A A A B', 2.5],
])('with direction %s, the line of %s is drawn from %d reels in', (direction, row, origin) => {
  const game = wildGame({ ...LINES, direction }, boardStrips('B C B C S', row, 'S B C B C'));
  const { shot, frames } = shownRound(game);
  const spans = [...frames(shot('wins'))].flatMap(({ marks, layout: { board, cell } }) => {
    const ends = marks
      .filter(({ texture }) => texture.name === 'bar')
      .flatMap(({ x, w }) => [x - w / 2, x + w / 2]);
    const inReels = (x) => (x - board.x + board.w / 2) / cell.w;
    return ends.length > 0 ? [[inReels(Math.min(...ends)), inReels(Math.max(...ends))]] : [];
  });
  for (const end of spans[0]) expect(Math.abs(end - origin)).toBeLessThan(0.2);
  expect(spans.at(-1)).toEqual([expect.closeTo(0), expect.closeTo(5)]);
});

test.each([
  ['left', 'starting from the leftmost. Only'],
  ['both', 'Where one symbol and wilds fill the whole line, only the better of the two is paid.'],
  ['adjacent', 'starting on any reel.'],
])('the help states direction %s', async (direction, sentence) => {
  expect(await helpText(wildGame({ ...LINES, direction }))).toContain(sentence);
});
