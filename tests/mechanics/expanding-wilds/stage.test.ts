import { expect, test } from 'vitest';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips, LINES, wildGame } from '../../support/wild-games.ts';

const W = { wild: true, expands: true };
const TWO_SCATTERS = boardStrips('A S A B C', 'B C C S B', 'C W B A A');
const THREE_SCATTERS = boardStrips('A S A B C', 'B C C S B', 'C W B A S');
const gameOn = (board, change = {}) => wildGame({ ...LINES, symbols: { W }, ...change }, board);
const typesOf = ({ events }) => events.map(({ type }) => type);
const secondReel = ({ cells }) => cells[1].map(({ symbol }) => symbol).join(' ');
/** The sizes of the pictures of a symbol on the second reel, in symbols. */
const sizesOf = (id, { marks, layout: { board, cell, symbolSize } }) =>
  marks
    .filter(
      ({ texture, x }) =>
        texture.name.trim() === id && Math.floor((x - board.x + board.w / 2) / cell.w) === 1,
    )
    .map(({ w }) => Number((w / symbolSize).toFixed(2)));

test.each([false, true])(
  'the wild fills its reel, and a scatter stays in sight (reduced motion: %s)',
  (reducedMotion) => {
    const { shot, frames, viewAfter, spoken } = shownRound(gameOn(TWO_SCATTERS), { reducedMotion });
    const all = [...frames(shot('wildsExpand'))];
    expect(sizesOf('W', all[0])).toHaveLength(1);
    expect(sizesOf('W', all.at(-1))).toHaveLength(3);
    expect(all.map((frame) => sizesOf('S', frame).length)).toEqual(all.map(() => 1));
    expect(sizesOf('S', all.at(-1))).toEqual([0.5]);
    expect(secondReel(viewAfter('wildsExpand'))).toBe('W W W');
    expect(spoken('wildsExpand')).toBe('A wild covers reel 2.');
  },
);

test('scatters that are too few to pay stay covered', () => {
  expect(typesOf(shownRound(gameOn(TWO_SCATTERS)).round)).toEqual(['board', 'wildsExpand', 'wins', 'end']);
});

test('a scatter that pays comes out from under the wild, after the line wins', () => {
  const { round, viewAfter } = shownRound(gameOn(THREE_SCATTERS));
  expect(typesOf(round)).toEqual(['board', 'wildsExpand', 'wins', 'wildsUncover', 'wins', 'end']);
  const { cells, wins } = viewAfter('wins', 1);
  expect(wins[0].cells.map(({ col, row }) => cells[col][row].symbol)).toEqual(['S', 'S', 'S']);
  expect(secondReel({ cells })).toBe('S W W');
});

test.each([
  ['freeSpinsStart', { S: { scatter: true } }, { freeSpins: { symbol: 'S', count: 3, spins: 1 } }],
  ['multiply', { S: {} }, { multipliers: { symbol: 'S', values: { base: { 2: 1 } } } }],
])('a covered symbol is back in its cell before %s', (type, symbols, features) => {
  const { round, viewAfter } = shownRound(gameOn(THREE_SCATTERS, { symbols: { W, ...symbols }, features }));
  expect(typesOf(round).slice(3, 5)).toEqual(['wildsUncover', type]);
  expect(secondReel(viewAfter('wildsUncover'))).toBe('S W W');
});

test('the help says what still counts, and which wild covers only where that matters', async () => {
  const plain = await helpText(gameOn(TWO_SCATTERS));
  expect(plain).toContain('still count as they landed: S.');
  expect(plain).not.toContain('topmost');
  const drawing = gameOn(TWO_SCATTERS, { symbols: { W: { ...W, multiplier: { 2: 1, 3: 1 } } } });
  expect(await helpText(drawing)).toContain('the topmost covers it');
});
