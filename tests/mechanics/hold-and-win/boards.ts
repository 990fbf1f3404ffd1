import { SeededRandom } from '../../../src/engine/index.ts';
import {
  type Coin,
  coin,
  type Grid,
  type Land,
  mystery,
  type Next,
  tierCoin,
  withCoins,
} from '../../../src/mechanics/hold-and-win/cycle/index.ts';
import { transpose, words } from '../../support/games.ts';

export const LADDER = { MINI: 8, MINOR: 20, MAJOR: 60, GRAND: 400 };
export const THREE = { respins: 3 };
export const CORNER = { col: 0, row: 0 };
export const CENTRE = { col: 1, row: 1 };

function coinOf(word: string): Coin | null {
  if (word === '.') return null;
  if (word === '?') return mystery();
  if (word === 'x') return { kind: 'collected' };
  return Number.isNaN(Number(word)) ? tierCoin(word) : coin(Number(word));
}

function wordOf(cell: Coin | null): string {
  if (!cell) return '.';
  if (cell.kind === 'cash') return String(cell.value);
  return cell.kind === 'tier' ? cell.tier : { mystery: '?', collected: 'x' }[cell.kind];
}

/** Rows are parted by `/`. A cell is a value, a tier, `?` face down, `x` collected or `.` empty. */
export function board(rows: string): Grid {
  return transpose(rows.split('/').map(words)).map((column) => column.map(coinOf));
}

/** The reverse of `board`. */
export function picture(grid: Grid): string {
  return transpose(grid.map((column) => column.map(wordOf)))
    .map((row) => row.join(' '))
    .join(' / ');
}

export function seeded(seed: number): Next {
  const random = new SeededRandom(seed);
  return () => random.below(2 ** 32) / 2 ** 32;
}

export const noDraw: Next = () => {
  throw new Error('Nothing should be drawn here.');
};

export const landNothing: Land = (grid) => grid;

/** Each respin lands the coins of the next picture, and later ones land nothing. */
export function landing(...pictures: string[]): Land {
  return (grid) =>
    withCoins(
      grid,
      board(pictures.shift() ?? '.').flatMap((column, col) =>
        column.flatMap((cell, row) => (cell ? [{ col, row, coin: cell }] : [])),
      ),
    );
}

export function statistics(values: readonly number[]): { mean: number; deviation: number; error: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return { mean, deviation, error: deviation / Math.sqrt(values.length) };
}
