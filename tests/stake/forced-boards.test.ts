import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDealer } from '../../src/engine/index.ts';
import { gameOf, scripted } from '../support/games.ts';
import { NO_SAMPLES } from '../support/samples.ts';
import { booksOf, configFile } from '../support/stake-samples.ts';

// Our rules are dealt the boards of math-sdk's books. The books are read here, and not by the translator.

/** No win in a book is stated as more than the cap of 5,000×. */
const CAP = 500_000;
const SPOTS = { start: 1, step: 1, limit: 512, markFirst: false, keep: true };

/** A wild of each multiplier is a symbol of its own, so that the strips alone decide a board. */
const idOf = ({ name, multiplier = 1 }) => (multiplier > 1 ? `${name}${multiplier}` : name);
const shown = (columns) => columns.map((column) => column.slice(1, -1));

/**
 * A book's spins. Each has its `boards`, with the `wins` that math-sdk paid on them and the `grid` that these left, and
 * its `strips`: the first board with all that fell into view stacked above it.
 */
function spinsOf({ events }) {
  const spins = [];
  let padded = [];
  for (const event of events) {
    const spin = spins.at(-1);
    if (event.type === 'reveal') {
      padded = event.board.map((column) => column.map(idOf));
      const boards = [{ cells: shown(padded), wins: [] }];
      spins.push({ isFree: event.gameType === 'freegame', boards, strips: shown(padded) });
    }
    if (event.type === 'winInfo') spin.boards.at(-1).wins = event.wins;
    if (event.type === 'updateGrid') spin.boards.at(-1).grid = event.gridMultipliers;
    if (event.type !== 'tumbleBoard') continue;
    padded = padded.map((column, col) => [
      ...event.newSymbols[col].map(idOf),
      ...column.filter((_, row) => !event.explodingSymbols.some((at) => at.reel === col && at.row === row)),
    ]);
    spin.boards.push({ cells: shown(padded), wins: [] });
    spin.strips = spin.strips.map((strip, col) => [
      ...padded[col].slice(1, 1 + event.newSymbols[col].length),
      ...strip,
    ]);
  }
  return spins;
}

function mathOf(game, pay, wilds) {
  const { numReels, numRows, symbols } = JSON.parse(readFileSync(configFile(game), 'utf8'));
  const paying = symbols
    .flatMap(Object.entries)
    .filter(([, { paytable }]) => paytable)
    .map(([id, { paytable }]) => [id, { pays: Object.assign({}, ...paytable) }]);
  return {
    board: { reels: numReels, rows: numRows[0] },
    cap: 1_000_000,
    pay,
    symbols: { ...Object.fromEntries(paying), W: { wild: true }, ...wilds, S: { scatter: true } },
  };
}

/** Plays one free spin on each set of strips, from the window at its foot. Returns the wins of each board that has any. */
function forced(math, features, spins) {
  const { reels, rows } = math.board;
  const columns = Array.from({ length: reels }, (_, col) => spins.map((strips) => strips[col]));
  const scatters = columns.map(() => Array(rows).fill('S'));
  const stops = spins.flatMap((_, spin) =>
    columns.map((strips) => strips.slice(0, spin + 1).flat().length - rows),
  );
  const freeSpins = { symbol: 'S', count: 3, spins: spins.length };
  const game = gameOf(
    { ...math, features: { ...features, freeSpins } },
    scatters,
    columns.map((strips) => strips.flat()),
  );
  const { events } = createDealer(game, scripted(...scatters.map(() => 0), ...stops))();
  return events.filter(({ type }) => type === 'wins').map(({ wins }) => wins);
}

const inWords = (symbol, cells, amount) =>
  `${symbol} at ${cells.sort().join(' ')} pays ${Math.min(amount, CAP)}`;
const ours = (boards) =>
  boards.map((wins) =>
    wins
      .map(({ symbol, cells, amount }) =>
        inWords(
          symbol,
          cells.map(({ col, row }) => `${col},${row}`),
          amount,
        ),
      )
      .sort(),
  );
const theirs = (boards, amountOf = ({ win }) => win) =>
  boards
    .filter(({ wins }) => wins.length > 0)
    .map(({ wins }) =>
      wins
        .map((win) =>
          inWords(
            win.symbol,
            win.positions.map(({ reel, row }) => `${reel},${row - 1}`),
            amountOf(win),
          ),
        )
        .sort(),
    );
const boardsOf = (spins) => spins.flatMap(({ boards }) => boards);
const allBooks = (game) => ['base', 'bonus'].flatMap((mode) => booksOf(game, mode));

describe.skipIf(NO_SAMPLES)("our rules on math-sdk's boards", () => {
  test('ways with wild multipliers pay what it paid, win for win', () => {
    const wilds = [2, 3, 4, 5].map((multiplier) => [`W${multiplier}`, { wild: true, multiplier }]);
    const math = mathOf('ways', 'ways', Object.fromEntries(wilds));
    const boards = boardsOf(allBooks('ways').flatMap(spinsOf));
    const paid = forced(
      math,
      {},
      boards.map(({ cells }) => cells),
    );
    expect(ours(paid)).toEqual(theirs(boards));
    expect(boards.length).toBe(1094);
    expect(boards.flatMap(({ wins }) => wins).filter(({ meta }) => meta.symbolMult > 1).length).toBe(154);
  });

  test('clusters with spots pay what it paid on every board of the free spins', () => {
    const math = mathOf('cluster', 'clusters');
    const features = allBooks('cluster')
      .map((book) => boardsOf(spinsOf(book).filter(({ isFree }) => isFree)))
      .filter((boards) => boards.length > 0);
    // Each board is a spin of its own here, since math-sdk goes on to the next spin without a tumble once it is capped.
    for (const boards of features)
      expect(
        ours(
          forced(
            math,
            { spots: SPOTS },
            boards.map(({ cells }) => cells),
          ),
        ),
      ).toEqual(theirs(boards));
    expect(features.flat().length).toBe(1427);
  });

  test('with tumbles too, the first board of each spin leads to the same boards and wins', () => {
    const math = mathOf('cluster', 'clusters');
    const features = allBooks('cluster')
      .map((book) => spinsOf(book).filter(({ isFree }) => isFree))
      .map((spins) => {
        const cutShort = spins.findIndex(({ boards }) => boards.at(-1).wins.length > 0);
        return cutShort < 0 ? spins : spins.slice(0, cutShort);
      })
      .filter((spins) => spins.length > 0);
    for (const spins of features) {
      const paid = forced(
        math,
        { tumble: true, spots: SPOTS },
        spins.map(({ strips }) => strips),
      );
      expect(ours(paid)).toEqual(theirs(boardsOf(spins)));
    }
    expect(features.length).toBe(71);
  });

  test('a base win is ours times the spots of the last feature that math-sdk played, which it does not clear', () => {
    const books = allBooks('cluster').map(spinsOf);
    const base = books.map(([spin]) => spin);
    const paid = forced(
      mathOf('cluster', 'clusters'),
      { tumble: true },
      base.map(({ strips }) => strips),
    );
    expect(ours(paid)).toEqual(theirs(boardsOf(base), ({ meta }) => meta.winWithoutMult));

    let grid = [];
    let raised = 0;
    for (const spins of books) {
      for (const { win, positions, meta } of spins[0].boards.flatMap(({ wins }) => wins)) {
        const left = positions.reduce((sum, { reel, row }) => sum + (grid[reel]?.[row - 1] ?? 0), 0);
        expect(win).toBe(meta.winWithoutMult * Math.max(1, left));
        raised += Number(left > 1);
      }
      grid = boardsOf(spins).findLast((board) => board.grid)?.grid ?? grid;
    }
    expect([boardsOf(base).length, raised]).toEqual([428, 203]);
  });
});
