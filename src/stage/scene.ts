import type { Cell, Position, ShownCoin, Win } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { HoldView } from '../store/hold-view.ts';
import type { View } from '../store/view.ts';
import { type Rung, rungsOf } from './ladder.ts';

// A scene is the plain numbers that timelines tween and the painter reads. It is measured in cells and
// fractions, never pixels, so a resize changes no timeline.

export interface Piece extends Position {
  cell: Cell;
  alpha: number;
  scale: number;
  /** Above 0 it is flattened, as on landing. */
  squash: number;
  /** The amount printed on a coin. */
  value: number;
  /** Each from 0 to 1. A piece whose `turn` is 0 is edge on. */
  turn: number;
  dim: number;
  glow: number;
  flash: number;
}

export interface Meter {
  alpha: number;
  scale: number;
  value: number;
}

export interface Payline {
  line: number;
  /** How much of it is drawn, from the left. */
  reach: number;
  alpha: number;
  cells: Position[];
}

export interface Scene {
  rows: number;
  /** `pieces[col][row]`, by where each stood when the scene was made. Timelines may add more to a column. */
  pieces: Piece[][];
  paylines: Payline[];
  /** How dark the reels are behind a win. */
  shade: number;
  /** From the base game's backdrop (0) to the feature's (1). */
  mood: number;
  plaque: Meter;
  counter: Meter & { of: number };
  crest: Meter;
  rungs: Rung[];
  /** `shift` is in rows, and is not 0 only while a row opens on top. */
  sockets: { alpha: number; shift: number };
  factors: (Meter & Position)[];
  lamps: Meter & { of: number };
}

export function pieceOf(cell: Cell, col: number, row: number): Piece {
  return {
    cell,
    col,
    row,
    alpha: 1,
    scale: 1,
    squash: 0,
    value: cell.coin?.value ?? 0,
    turn: 1,
    dim: 0,
    glow: 0,
    flash: 0,
  };
}

export function piecesOf(cells: Cell[][]): Piece[][] {
  return cells.map((column, col) => column.map((cell, row) => pieceOf(cell, col, row)));
}

/** A piece for every socket, so that rows keep their indexes. Those of empty ones are invisible. */
function heldPieces({ coins }: HoldView, config: PublicConfig): Piece[][] {
  return coins.map((column, col) =>
    column.map((coin, row) => coinPiece(config, { col, row }, coin, Number(coin !== null))),
  );
}

export function coinPiece(
  config: PublicConfig,
  { col, row }: Position,
  coin: ShownCoin | null,
  alpha: number,
): Piece {
  const symbol = config.features.hold_and_win?.symbol ?? '';
  return { ...pieceOf(coin ? { symbol, coin } : { symbol }, col, row), alpha };
}

export function paylinesOf(wins: readonly Win[]): Payline[] {
  return wins.flatMap(({ line, cells }) => (line === undefined ? [] : [{ line, cells, reach: 1, alpha: 1 }]));
}

export function includes(cells: readonly Position[], { col, row }: Position): boolean {
  return cells.some((at) => at.col === col && at.row === row);
}

/** A view at rest. */
export function sceneOf(view: View, config: PublicConfig): Scene {
  const { cells, wins, spinWin, free, hold } = view;
  const pieces = hold ? heldPieces(hold, config) : piecesOf(cells);
  const lit = wins.flatMap((win) => win.cells);
  for (const piece of lit.length > 0 ? pieces.flat() : []) {
    piece.glow = Number(includes(lit, piece));
    piece.dim = 1 - piece.glow;
  }
  const meter = (shown: boolean, value = 0): Meter => ({ alpha: Number(shown), scale: 1, value });
  return {
    rows: pieces[0]?.length ?? config.board.rows,
    pieces,
    paylines: paylinesOf(wins),
    shade: Number(lit.length > 0),
    mood: Number(free !== null || hold !== null),
    plaque: meter(spinWin > 0, spinWin),
    counter: { ...meter(free !== null, free?.number), of: free?.spins ?? 0 },
    crest: meter(typeof free?.multiplier === 'number', free?.multiplier ?? 0),
    rungs: rungsOf(config, view),
    sockets: { alpha: Number(hold !== null), shift: 0 },
    factors: (hold?.factors ?? []).map(({ col, row, factor }) => ({ ...meter(true, factor), col, row })),
    lamps: { ...meter(hold !== null, hold?.left), of: hold?.respins ?? 0 },
  };
}
