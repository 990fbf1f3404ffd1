import type { Position } from '../../../mechanic/rules.ts';
import { type CellMultipliers, cellFactorAt } from './cell-multipliers.ts';
import { coinValue, type Jackpots, tierValue } from './coins.ts';
import type { RespinConfig, RespinState } from './cycle.ts';
import { type Grid, isFull } from './grid.ts';

export interface Prize extends Position {
  /** The coin's value times its cell's factor. */
  amount: number;
  factor: number;
}

/** What each coin pays. A cell's factor is applied here, once, to whatever is there, tiers too. */
export function prizesOf(grid: Grid, jackpots: Jackpots | undefined, factors: CellMultipliers): Prize[] {
  const prizes: Prize[] = [];
  grid.forEach((column, col) => {
    column.forEach((cell, row) => {
      const value = cell ? coinValue(cell, jackpots) : 0;
      if (value === 0) return;
      const factor = cellFactorAt(factors, { col, row });
      prizes.push({ col, row, amount: value * factor, factor });
    });
  });
  return prizes;
}

/** It belongs to the board, so no cell's factor scales it. */
export function fullBoardValue({ fullBoardAward = 0 }: RespinConfig, jackpots: Jackpots | undefined): number {
  return typeof fullBoardAward === 'number' ? fullBoardAward : tierValue(fullBoardAward, jackpots);
}

/** The cycle's award. `cellMultipliers`, if given, stand in for the state's own. */
export function settleRespins(
  state: RespinState,
  config: RespinConfig,
  jackpots?: Jackpots,
  { cellMultipliers = state.cellMultipliers }: { cellMultipliers?: CellMultipliers } = {},
): number {
  const coins = prizesOf(state.grid, jackpots, cellMultipliers).reduce((sum, { amount }) => sum + amount, 0);
  const award = isFull(state.grid) ? fullBoardValue(config, jackpots) : 0;
  return Math.min(coins + award, config.maxWinMultiplier ?? Number.POSITIVE_INFINITY);
}
