import { expect, test } from 'vitest';
import { publicConfig } from '../../../src/engine/index.ts';
import { cellBox, reelBox } from '../../../src/stage/locate.ts';
import { openingView } from '../../../src/store/view.ts';
import { de } from '../../../src/text/de.ts';
import { es } from '../../../src/text/es.ts';
import { PHONE, painter } from '../../support/easel.ts';
import { fallingWays } from '../../support/height-games.ts';
import { helpText, shownRound } from '../../support/shown.ts';
import { waysWin } from '../../support/ways-referee.ts';

const GAME = fallingWays({ 2: 1, 3: 1, 7: 1 });
const heightsOf = (round) => round.events[0].cells.map(({ length }) => length).join();
const fits = (round) => heightsOf(round) === '3,7,2,7';

test.each([{}, { reducedMotion: true }, { reels: 'drop' }])(
  'the counter runs up as the reels land: %j',
  (options) => {
    const { shot, spoken } = shownRound(GAME, { fits, ...options });
    const landing = shot('board');
    const paint = painter(GAME);
    const countAt = (time) =>
      paint(landing, time).numbers.flatMap(({ text, depth }) => (depth === 'meters' ? text : []));
    const stops = landing.cues.filter(({ name }) => name === 'reelStop').map(({ at }) => at);
    expect([...stops.map((at) => at - 1), landing.duration].map(countAt)).toEqual([
      [],
      ['3'],
      ['21'],
      ['42'],
      ['294'],
    ]);
    expect(spoken('board', de)).toBe('Gewinnwege: 294.');
  },
);

/** The layout once the reels have landed. */
function landed(game, options, viewport) {
  const landing = shownRound(game, options).shot('board');
  return painter(game, viewport)(landing, landing.duration);
}

test('each reel fills the window, with square symbols that fit their cells', () => {
  const { layout, marks } = landed(GAME, { fits }, PHONE);
  const { board } = layout;
  for (const [col, rows] of [3, 7, 2, 7].entries()) {
    for (let row = 0; row < rows; row++) {
      const cell = cellBox(layout, { col, row });
      expect(cell.y).toBeCloseTo(board.y + board.h * ((row + 0.5) / rows - 0.5));
      const symbol = marks.find(
        ({ depth, x, y }) => depth === 'back' && Math.hypot(x - cell.x, y - cell.y) < 0.01,
      );
      expect(symbol.w).toBeCloseTo(Math.min(board.w / 4, board.h / rows));
      expect(symbol.h).toBeCloseTo(symbol.w);
    }
  }
});

test('reels with heights of their own are centred, with cells of one size', () => {
  const { layout } = landed(fallingWays([2, 4, 5, 3]), { fits: () => true });
  for (const [col, rows] of [2, 4, 5, 3].entries()) {
    expect(reelBox(layout, col).y).toBe(layout.board.y);
    expect(cellBox(layout, { col, row: 0 }).y).toBeCloseTo(layout.board.y - (layout.cell.h * (rows - 1)) / 2);
  }
});

test('the board before the first spin has heights that can be drawn, and no win', () => {
  const game = fallingWays({ 2: 1, 3: 1 });
  const { cells } = openingView(publicConfig(game));
  expect(new Set(cells.map(({ length }) => length))).toEqual(new Set([2, 3]));
  expect(
    waysWin(
      game.math,
      cells.map((column) => column.map(({ symbol }) => symbol)),
    ).credits,
  ).toBe(0);
});

test('the help has the true number of ways', async () => {
  const help = await helpText(GAME);
  expect(help).toContain('Up to 2,401 ways to win');
  expect(help).toContain('each reel shows 2, 3, or 7 symbols');
  expect(help).toContain('from 16 to 2,401');
  expect(await helpText(fallingWays({ 2: 1, 3: 1, 4: 1 }), es)).toContain('muestra de 2 a 4 símbolos');
  const fixed = await helpText(fallingWays([2, 4, 5, 3]));
  expect(fixed).toContain(' 120 ways to win');
  expect(fixed).not.toContain('Up to 120');
});
