import type { Cell, Position, ShownCoin, Win } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { HoldView } from '../store/hold-view.ts';
import type { View } from '../store/view.ts';
import type { Move } from './acts/poses.ts';
import { type Rung, rungsOf } from './ladder.ts';

// A scene is the plain numbers that timelines tween and the painter reads. It is measured in cells and
// fractions, never pixels, so a resize changes no timeline.

/** One of the symbol's own acts, or a move that any symbol makes, and when it plays. */
export interface Playing {
  act: 'win' | 'land' | Move;
  at: number;
  length: number;
}

export interface Piece extends Position {
  cell: Cell;
  alpha: number;
  scale: number;
  /** The amount printed on a coin, and what it last acted with. */
  value: number;
  power: number | undefined;
  /** Each from 0 to 1. A piece whose `turn` is 0 is edge on. */
  turn: number;
  dim: number;
  glow: number;
  flash: number;
  acts: Playing[];
  /** The times in the shot between which it is there. */
  from: number;
  until: number;
  /** It counts towards what is being teased, and stays lit. */
  hopeful: boolean;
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
  /** How dark they are in a tease, and how much each reel is lit against that. */
  hush: number;
  focus: { light: number }[];
  /** How much the frame's bulbs race. */
  chase: number;
  /** From the base game's backdrop (0) to the feature's (1). */
  mood: number;
  /** 1 while a transition hides all else. */
  covered: number;
  /** The win meter reads this and the plaque together. */
  banked: number;
  /** `charge` is 1 while a big win is kept back. */
  plaque: Meter & { charge: number };
  counter: Meter & { of: number };
  /** The coins that the respins still need, for a new row or else for a full board. */
  goal: Meter & { isRow: number };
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
    value: cell.coin?.value ?? 0,
    power: undefined,
    turn: 1,
    dim: 0,
    glow: 0,
    flash: 0,
    acts: [],
    from: 0,
    until: Number.POSITIVE_INFINITY,
    hopeful: false,
  };
}

export function piecesOf(cells: Cell[][]): Piece[][] {
  return cells.map((column, col) => column.map((cell, row) => pieceOf(cell, col, row)));
}

/** A piece for every socket, so that rows keep their indexes. Those of empty ones are invisible. */
function heldPieces(hold: HoldView, config: PublicConfig): Piece[][] {
  return hold.coins.map((column, col) =>
    column.map((coin, row) => ({
      ...coinPiece(config, hold, { col, row }, coin),
      alpha: Number(coin !== null),
    })),
  );
}

export function coinPiece(
  config: PublicConfig,
  hold: HoldView | null,
  cell: Position,
  coin: ShownCoin | null,
): Piece {
  const symbol = config.features.hold_and_win?.symbol ?? '';
  const power = hold?.powers.find((each) => includes([each], cell))?.power;
  return { ...pieceOf(coin ? { symbol, coin } : { symbol }, cell.col, cell.row), power };
}

export function paylinesOf(wins: readonly Win[]): Payline[] {
  return wins.flatMap(({ line, cells }) => (line === undefined ? [] : [{ line, cells, reach: 1, alpha: 1 }]));
}

export function includes(cells: readonly Position[], { col, row }: Position): boolean {
  return cells.some((at) => at.col === col && at.row === row);
}

export function goalOf(
  { features, board }: PublicConfig,
  hold: HoldView | null,
): Omit<Scene['goal'], 'scale'> {
  const cells = hold?.coins.flat() ?? [];
  const row = features.hold_and_win?.expansions[(hold?.coins[0]?.length ?? 0) - board.rows];
  const wanted = row?.coins ?? (features.hold_and_win?.full_board ? cells.length : 0);
  const value = Math.max(0, wanted - cells.filter(Boolean).length);
  return {
    alpha: Number(hold !== null && (row !== undefined || value > 0)),
    value,
    isRow: Number(row !== undefined),
  };
}

/** A view at rest. */
export function sceneOf(view: View, config: PublicConfig): Scene {
  const { cells, wins, free, hold, shown } = view;
  const pieces = hold ? heldPieces(hold, config) : piecesOf(cells);
  const lit = wins.flatMap((win) => win.cells);
  for (const piece of lit.length > 0 ? pieces.flat() : []) {
    piece.glow = Number(includes(lit, piece));
    piece.dim = 1 - piece.glow;
  }
  const meter = (isShown: boolean, value = 0): Meter => ({ alpha: Number(isShown), scale: 1, value });
  return {
    rows: pieces[0]?.length ?? config.board.rows,
    pieces,
    paylines: paylinesOf(wins),
    shade: Number(lit.length > 0),
    hush: 0,
    focus: pieces.map(() => ({ light: 0 })),
    chase: 0,
    mood: Number(free !== null || hold !== null),
    covered: 0,
    banked: shown.meter - shown.plaque,
    plaque: { ...meter(isPlaqueShown(view), shown.plaque), charge: Number(shown.withheld) },
    counter: { ...meter(free !== null, free?.number), of: free?.spins ?? 0 },
    goal: { ...goalOf(config, hold), scale: 1 },
    crest: meter(typeof free?.multiplier === 'number', free?.multiplier ?? 0),
    rungs: rungsOf(config, view),
    sockets: { alpha: Number(hold !== null), shift: 0 },
    factors: (hold?.factors ?? []).map(({ col, row, factor }) => ({ ...meter(true, factor), col, row })),
    lamps: { ...meter(hold !== null, hold?.left), of: hold?.respins ?? 0 },
  };
}

export function isPlaqueShown({ shown, spinWin, hold }: View): boolean {
  return shown.plaque > 0 || spinWin > 0 || hold !== null;
}
