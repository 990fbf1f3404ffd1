import { type CellMultipliers, noCellMultipliers, shiftCellMultipliers } from './cell-multipliers.ts';
import { changedCoins, coinCount, type Grid, isFull, withCoins } from './grid.ts';
import { checkCount, type Next } from './sampler.ts';

export interface RespinConfig {
  /** The counter starts here, and every coin that locks sets it back to this. */
  readonly respins: number;
  /** A tier, or an amount. */
  readonly fullBoardAward?: string | number | undefined;
  /** The most that `settleRespins` pays. */
  readonly maxWinMultiplier?: number | undefined;
}

export interface RespinState {
  readonly grid: Grid;
  readonly respinsLeft: number;
  /** Respins played. */
  readonly spins: number;
  readonly full: boolean;
  /** Factors kept here move with the coins when the board grows. */
  readonly cellMultipliers: CellMultipliers;
}

/** Returns the grid with a respin's new coins. One aimed at a locked cell is discarded. */
export type Land = (grid: Grid, next: Next) => Grid;

export interface RespinHooks {
  /** Runs after each respin's landing and reset, and may return a changed state. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook that only watches returns nothing.
  onSpin?(state: RespinState): RespinState | undefined | void;
  /** Ends the cycle early, as a cap does. */
  until?(state: RespinState): boolean;
}

/** Only a hook that adds a respin every time can come near this. */
const MAX_SPINS = 100_000;

/** Coins of any kind count, face-down ones included. */
export function triggers(board: Grid, count: number): boolean {
  return coinCount(board) >= count;
}

export function beginRespins(board: Grid, { respins }: RespinConfig): RespinState {
  const respinsLeft = checkCount('beginRespins', respins);
  return { grid: board, respinsLeft, spins: 0, full: isFull(board), cellMultipliers: noCellMultipliers() };
}

/** The state with a changed grid. A new coin resets the counter to the configured number, even from a higher one. */
export function withGrid(state: RespinState, grid: Grid, config: RespinConfig): RespinState {
  if (grid === state.grid) return state;
  const locked = coinCount(grid) > coinCount(state.grid);
  return { ...state, grid, full: isFull(grid), respinsLeft: locked ? config.respins : state.respinsLeft };
}

/** One respin: count down, land, and reset if a coin locked. */
export function stepRespins(state: RespinState, config: RespinConfig, land: Land, next: Next): RespinState {
  const { grid, full, cellMultipliers } = state;
  const counted = { grid, respinsLeft: state.respinsLeft - 1, spins: state.spins + 1, full, cellMultipliers };
  const locking = changedCoins(grid, land(grid, next)).filter(({ col, row }) => grid[col]?.[row] === null);
  return withGrid(counted, withCoins(grid, locking), config);
}

/** Respins until the counter runs out or the board is full, which is judged after `onSpin`. */
export function runRespins(
  start: RespinState,
  config: RespinConfig,
  land: Land,
  next: Next,
  hooks: RespinHooks = {},
): RespinState {
  let state = start;
  while (state.respinsLeft > 0 && !state.full && !hooks.until?.(state)) {
    if (state.spins >= MAX_SPINS)
      throw new Error(`runRespins: the cycle has not ended after ${MAX_SPINS} respins.`);
    const landed = stepRespins(state, config, land, next);
    const changed = hooks.onSpin?.(landed) ?? landed;
    // Coins that the hook added, such as a spawner's, reset the counter as landed ones do.
    state =
      changed.grid === landed.grid
        ? changed
        : withGrid({ ...changed, grid: landed.grid }, changed.grid, config);
  }
  return state;
}

/** Adds to whatever is left. It is not a reset. */
export function awardRespins(state: RespinState, count: number): RespinState {
  return { ...state, respinsLeft: state.respinsLeft + checkCount('awardRespins', count) };
}

/** Grows the board to the size of `shape`. New rows open below, or with `anchor: "top"` above; new columns on the right. */
export function expandBoard(
  state: RespinState,
  shape: Grid,
  { anchor = 'bottom' }: { anchor?: 'top' | 'bottom' } = {},
): RespinState {
  const { grid, cellMultipliers } = state;
  const size = (of: Grid): string => `${of.length} by ${of[0]?.length}`;
  const added = (shape[0]?.length ?? 0) - (grid[0]?.length ?? 0);
  if (shape.length < grid.length || added < 0) {
    throw new RangeError(
      `expandBoard: a board cannot shrink from ${size(grid)} to ${size(shape)}, as locked coins would have nowhere to go.`,
    );
  }
  if (anchor !== 'top' && anchor !== 'bottom')
    throw new RangeError(`expandBoard: the anchor is "top" or "bottom", not "${anchor}".`);
  const shift = anchor === 'top' ? added : 0;
  const grown = shape.map((column, col) => column.map((_, row) => grid[col]?.[row - shift] ?? null));
  return {
    ...state,
    grid: grown,
    full: isFull(grown),
    cellMultipliers: shiftCellMultipliers(cellMultipliers, shift),
  };
}
