import { expect, test } from 'vitest';
import { de } from '../../../src/text/de.ts';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips, WAYS, wildGame } from '../../support/wild-games.ts';

// 2 × 1 × 2 ways of three As, at 6 of 30 credits each.
const BOARD = boardStrips('A C W B B', 'A A C B B', 'S S A B B');
const game = wildGame(WAYS, BOARD);

test.each([false, true])('a win shows its ways over its amount (reduced motion: %s)', (reducedMotion) => {
  const { shot, frames } = shownRound(game, { reducedMotion });
  const read = [...frames(shot('wins'))].filter(
    ({ words, numbers }) => words.includes('4 WAYS') && numbers.some(({ text }) => text === '0.80'),
  );
  expect(read.at(-1).time - read[0].time).toBeGreaterThan(500);
});

test('the reels of a win light up and sound from the left, and no others', () => {
  const { shot, frames } = shownRound(game);
  const wins = shot('wins');
  const lit = [...frames(wins)].map(({ marks, layout: { board, cell } }) =>
    marks
      .filter(({ texture, w }) => texture.name === 'bar' && Math.abs(w - board.h) < 0.01)
      .map(({ x }) => Math.floor((x - board.x + board.w / 2) / cell.w))
      .join(),
  );
  expect([...new Set(lit)]).toEqual(['', '0', '0,1', '0,1,2']);
  expect(wins.cues.filter(({ name }) => name === 'ways').map(({ level }) => level)).toEqual([0, 1, 2]);
});

test('a win is spoken with its ways', () => {
  expect(shownRound(game).spoken('wins')).toBe('A, 4 ways: 0.80.');
  expect(shownRound(game).spoken('wins', de)).toBe('A, 4 Wege: 0,80.');
});

test('the help counts the ways of the board, and its example fits the board', async () => {
  expect(await helpText(game)).toMatch(/243 ways to win.*2 × 1 × 3 = 6 ways/);
  const low = wildGame({ ...WAYS, board: { reels: 5, rows: 2 } });
  expect(await helpText(low)).toMatch(/32 ways to win.*2 × 1 × 2 = 4 ways/);
});
