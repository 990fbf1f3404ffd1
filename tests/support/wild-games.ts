import type { MathFile } from '../../src/engine/config/math-schema.ts';
import type { Game } from '../../src/engine/index.ts';
import { gameOf, transpose, words } from './games.ts';

type Change = Partial<Omit<MathFile, 'format'>>;

const SYMBOLS = {
  A: { pays: { 3: 6, 4: 15, 5: 30 } },
  B: { pays: { 3: 3, 4: 6, 5: 15 } },
  C: { pays: { 3: 3, 4: 6, 5: 9 } },
  W: { wild: true },
  S: { scatter: true, scatterPays: { 3: 2 }, jackpot: false },
};
export const LINES: Change = { pay: 'lines', lines: [1, 0, 2].map((row) => Array(5).fill(row)) };
export const WAYS: Change = { pay: 'ways', credits: 30 };
const STRIPS = Array(5).fill(words('A B C C W S B A A C B B C A C B'));

/** A 5×3 game of A, B, C, a wild W and a paying scatter S. `symbols` adds to these, or replaces them. */
export function wildGame({ symbols, ...change }: Change, strips = STRIPS): Game {
  const math = { board: { reels: 5, rows: 3 }, cap: 5000, pay: 'lines', ...change };
  return gameOf({ ...math, symbols: { ...SYMBOLS, ...symbols } }, strips);
}

/** Strips that show this board at stop 0. It is given row by row. */
export function boardStrips(...rows: string[]): string[][] {
  return transpose(rows.map(words));
}
