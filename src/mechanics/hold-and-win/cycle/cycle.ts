import { type CellMultipliers, noCellMultipliers, shiftCellMultipliers } from './cell-multipliers.ts';
import { changedCoins, coinCount, coinsGained, type Grid, gridOf, isFull, withCoins } from './grid.ts';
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

/** Every state is made here. Spreading one into the next takes several times as long. */
export function respinState(
  grid: Grid,
  respinsLeft: number,
  spins: number,
  cellMultipliers: CellMultipliers,
): RespinState {
  return { grid, respinsLeft, spins, full: isFull(grid), cellMultipliers };
}

/** Coins of any kind count, face-down ones included. */
export function triggers(board: Grid, count: number): boolean {
  return coinCount(board) >= count;
}

export function beginRespins(board: Grid, { respins }: RespinConfig): RespinState {
  return respinState(board, checkCount('beginRespins', respins), 0, noCellMultipliers());
}

/** The state with a changed grid. A new coin resets the counter to the configured number, even from a higher one. */
export function withGrid(state: RespinState, grid: Grid, config: RespinConfig): RespinState {
  if (grid === state.grid) return state;
  const respinsLeft = coinsGained(state.grid, grid) > 0 ? config.respins : state.respinsLeft;
  return respinState(grid, respinsLeft, state.spins, state.cellMultipliers);
}

/** One respin: count down, land, and reset if a coin locked. */
export function stepRespins(state: RespinState, config: RespinConfig, land: Land, next: Next): RespinState {
  const { grid } = state;
  const locking = changedCoins(grid, land(grid, next)).filter(({ col, row }) => grid[col]?.[row] === null);
  const respinsLeft = locking.length > 0 ? config.respins : state.respinsLeft - 1;
  return respinState(withCoins(grid, locking), respinsLeft, state.spins + 1, state.cellMultipliers);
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
    state = hooks.onSpin?.(landed) ?? landed;
    if (state.grid === landed.grid) continue;
    // Coins that the hook added, such as a spawner's, reset the counter as landed ones do.
    const { grid, respinsLeft, spins, cellMultipliers } = state;
    state = withGrid(respinState(landed.grid, respinsLeft, spins, cellMultipliers), grid, config);
  }
  return state;
}

/** Adds to whatever is left. It is not a reset. */
export function awardRespins(state: RespinState, count: number): RespinState {
  const { grid, respinsLeft, spins, cellMultipliers } = state;
  return respinState(grid, respinsLeft + checkCount('awardRespins', count), spins, cellMultipliers);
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
  const grown = gridOf(shape, (col, row) => (row < shift ? null : (grid[col]?.[row - shift] ?? null)));
  return respinState(grown, state.respinsLeft, state.spins, shiftCellMultipliers(cellMultipliers, shift));
}
