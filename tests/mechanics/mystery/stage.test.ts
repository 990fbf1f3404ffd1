import { expect, test } from 'vitest';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips, LINES, wildGame } from '../../support/wild-games.ts';

const BOARD = boardStrips('Q C B C B', 'C Q C B C', 'B B Q C B');
const game = (mystery, change = {}) => wildGame({ ...LINES, symbols: { Q: { mystery } }, ...change }, BOARD);
const countOf = (id, { marks }) =>
  new Set(marks.filter(({ texture }) => texture.name.trim() === id).map(({ x }) => Math.round(x / 40))).size;

test.each([false, true])('they all open in the same frame (reduced motion: %s)', (reducedMotion) => {
  const { shot, frames, spoken } = shownRound(game({ A: 1 }), { reducedMotion });
  const all = [...frames(shot('mysteryOpens'))];
  expect([...new Set(all.map((frame) => countOf('A', frame)))]).toEqual([0, 3]);
  expect(countOf('Q', all.at(-1))).toBe(0);
  expect(spoken('mysteryOpens')).toBe('3 mystery symbols turn into A.');
});

test('how long they take gives away nothing of what they become', () => {
  const lengths = ['A', 'W', 'S'].map((id) => shownRound(game({ [id]: 1 })).shot('mysteryOpens').duration);
  expect(new Set(lengths).size).toBe(1);
});

test('the help lists only the targets that can be drawn, and speaks of tumbles only where there are any', async () => {
  const plain = await helpText(game({ A: 1, B: 0, W: 1 }));
  expect(plain).toContain('one and the same symbol: A or W.');
  expect(plain).not.toContain('fall in');
  expect(await helpText(game({ A: 1 }, { features: { tumble: true } }))).toContain('fall in');
});
