import { expect, test } from 'vitest';
import { publicConfig } from '../../../src/engine/index.ts';
import { loopsRound } from '../../../src/mechanics/clusters/outline.ts';
import { openingView } from '../../../src/store/view.ts';
import { de } from '../../../src/text/de.ts';
import { CLUSTER_PAYS, clusterGame, clustersOn } from '../../support/cluster-games.ts';
import { gameOf, stripsOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

const cellsIn = (rows) =>
  rows.flatMap((line, row) => [...line].flatMap((mark, col) => (mark === '#' ? [{ col, row }] : [])));

/** By the shoelace formula. A path round a hole runs the other way, and so counts against. */
const areaOf = (loop) =>
  loop.reduce((sum, from, at) => {
    const to = loop[(at + 1) % loop.length];
    return sum + (from.col * to.row - to.col * from.row) / 2;
  }, 0);

test.each([
  [['#'], [1]],
  [['##.', '.##', '.#.'], [5]],
  [
    ['###', '#.#', '###'],
    [9, -1],
  ],
  [['##.', '#.#', '###'], [7]],
])('the outline of %j encloses %j cells', (rows, areas) => {
  expect(loopsRound(cellsIn(rows), 0, 0).map(areaOf)).toEqual(areas);
});

const game = gameOf(
  { board: { reels: 5, rows: 4 }, cap: 100, pay: 'clusters', symbols: { ...CLUSTER_PAYS, X: {} } },
  stripsOf('X X X X X', 'X X X X X', 'X A A A X', 'X A A A X'),
);

test.each([false, true])(
  'a cluster has its size and amount above it (reduced motion: %s)',
  (reducedMotion) => {
    const { shot, frames } = shownRound(game, { reducedMotion });
    const { words, numbers, layout } = [...frames(shot('wins'))].find(({ time }) => time === 600);
    expect(words).toContain('6 SYMBOLS');
    const amount = numbers.find(({ text }) => text === '3.00');
    expect((amount.top + amount.bottom) / 2).toBeLessThan(layout.board.y);
  },
);

test('its outline runs round its edge, and between none of its cells', () => {
  const { shot, frames } = shownRound(game);
  const { marks, layout } = [...frames(shot('wins'))].at(-1);
  const { board, cell } = layout;
  const fromMiddle = marks
    .filter(({ texture }) => texture.name === 'bar')
    .map(({ x, y }) => Math.max(Math.abs(x - board.x) / cell.w / 1.5, Math.abs((y - board.y) / cell.h - 1)));
  expect(fromMiddle.length).toBeGreaterThan(3);
  for (const share of fromMiddle) expect(share).toBeCloseTo(0.95, 1);
});

test('a win is spoken with its size', () => {
  expect(shownRound(game).spoken('wins')).toBe('A, 6 symbols: 3.00.');
  expect(shownRound(game).spoken('wins', de)).toBe('A, 6 Symbole: 3,00.');
});

test('the help gives ranges of sizes, and pictures a wild only in a game that has one', async () => {
  const help = await helpText(clusterGame());
  expect(help).toMatch(/9–20 10\.00.*6–8 3\.00.*4–5 1\.00/);
  expect(help).toContain('It takes at least 4 symbols to win.');
  expect(help).toContain('A wild counts in both clusters');
  expect(await helpText(game)).not.toContain('A wild counts');
});

test.each([3, 4, 5, 6, 7, 8])('the board of %i rows shows no cluster before the first spin', (rows) => {
  const own = clusterGame({}, {}, { board: { reels: 5, rows } });
  expect(clustersOn(openingView(publicConfig(own)).cells, own.math.symbols)).toEqual([]);
});
