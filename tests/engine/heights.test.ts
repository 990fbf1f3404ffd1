import { describe, expect, test } from 'vitest';
import { fittedToBoard, misfitsBoard } from '../../src/analysis/edits/fit-board.ts';
import { configSchema } from '../../src/engine/config-schema.ts';
import { loadGame, publicConfig, seededDealer } from '../../src/engine/index.ts';
import { countChances } from '../../src/engine/strips.ts';
import { EMBER_MATH, edited, ember, eventsOf, filesOf, gameOf, words } from '../support/games.ts';
import { DRAWN, fallingWays } from '../support/height-games.ts';
import { referee } from '../support/referee.ts';

const STRIPS = ['A B S C A W B C C', 'B A W C S B A C B', 'C C A B W S B A A'].map(words);
const LINES = {
  board: { reels: 3, rows: [2, 4, 3] },
  cap: 1000,
  pay: 'lines',
  lines: [
    [0, 0, 0],
    [1, 3, 2],
  ],
  symbols: {
    A: { pays: { 2: 2, 3: 8 } },
    B: { pays: { 3: 4 } },
    C: { pays: { 3: 2 } },
    W: { wild: true },
    S: { scatter: true, scatterPays: { 2: 1, 3: 5 } },
  },
};
const withRows = (rows, more = {}) => gameOf({ ...LINES, board: { reels: 3, rows }, ...more }, STRIPS);

describe('loading', () => {
  test('heights that are all alike are the plain rectangle', () => {
    for (const rows of [[3, 3, 3, 3], { 3: 5 }, { 3: 1, 4: 0 }])
      expect(fallingWays(rows).mathHash).toBe(fallingWays(3).mathHash);
  });

  test('the public config has the tallest height, and the others beside it', () => {
    const boardOf = (rows) => configSchema().parse(publicConfig(fallingWays(rows))).board;
    expect(boardOf([2, 4, 5, 3])).toEqual({ reels: 4, rows: 5, heights: [2, 4, 5, 3] });
    expect(boardOf(DRAWN)).toEqual({ reels: 4, rows: 5, weights: DRAWN });
  });

  test.each([
    [[4, 4], 'board.rows: lists 2 heights, but needs one for each of 3 reels'],
    [[2, 4, 0], 'board.rows.2:'],
    [[2, 4, 11], 'board.rows.2:'],
    [{ 2: 1, 11: 1 }, 'board.rows.11: a height is a whole number from 1 to 10'],
    [{ 2: 0 }, 'board.rows: weights must add up to more than 0'],
    ['3-4-3', 'board.rows: expected a number, a list such as [3, 4, 5, 4, 3] or weights'],
    [[2, 3, 4], 'lines.1: leaves the board. On reel 2, rows run from 0 (top) to 2'],
    [{ 4: 1, 5: 1 }, 'board.rows: a line needs the same cells on every spin'],
  ])('rows of %j are refused', (rows, cause) => {
    expect(() => withRows(rows)).toThrow(cause);
  });

  test('a count above the cells that there are is refused', () => {
    const symbols = { ...LINES.symbols, S: { scatter: true, scatterPays: { 10: 5 } } };
    expect(() => withRows([2, 4, 3], { symbols })).toThrow('the most possible is 9');
  });

  test.each(['[3, 4, 4, 4, 3]', '{ 3: 1, 4: 1 }'])('hold and win is refused on rows of %s', (rows) => {
    expect(() => ember(edited(EMBER_MATH, 'rows: 3', `rows: ${rows}`))).toThrow('needs reels of one height');
  });
});

const ANYWHERE = {
  pay: 'anywhere',
  lines: undefined,
  symbols: { ...LINES.symbols, A: { pays: { 4: 2 } }, B: { pays: { 5: 1 } }, C: { pays: { 5: 1 } }, W: {} },
};

test.each([
  ['lines', [2, 4, 3], {}],
  ['pays anywhere', [2, 4, 3], ANYWHERE],
  ['pays anywhere', DRAWN, ANYWHERE],
])('%s, scatters and tumbles on rows of %j pay what the referee gives', (_, rows, more) => {
  const game = withRows(rows, { ...more, features: { tumble: true } });
  const deal = seededDealer(game, 1);
  const rounds = Array.from({ length: 400 }, () => deal());
  for (const round of rounds) expect(round.payout).toBe(referee(game.math, round).payout);
  expect(rounds.filter((round) => eventsOf(round, 'tumble').length > 0).length).toBeGreaterThan(20);
});

test('the odds of a count weigh each height', () => {
  const strips = [words('S A A A'), words('S S A A')];
  // One row shows no S on 3/4 and 2/4 of the stops, and two rows on 2/4 and 1/4.
  expect(countChances(strips, { reels: 2, rows: 2, heights: [1, 2] }, ['S'])[0]).toBe((3 / 4) * (1 / 4));
  const [none] = countChances(strips, { reels: 2, rows: 2, weights: { 1: 3, 2: 1 } }, ['S']);
  expect(none).toBeCloseTo((11 / 16) * (7 / 16), 12);
});

test('heights, lines and strips are fitted to a board with one more reel', () => {
  const files = filesOf(LINES, STRIPS);
  const before = loadGame('', files).math;
  const wider = { ...files, 'math.yaml': edited(files['math.yaml'], 'reels: 3', 'reels: 4') };
  expect(misfitsBoard(wider, before)).toBe(true);
  const { board, lines } = loadGame('', fittedToBoard(wider, before)).math;
  expect(board.heights).toEqual([2, 4, 3, 4]);
  expect(lines[1]).toEqual([1, 3, 2, 2]);
});
