import type { Grid } from './holdwin/grid.ts';

/** Hears where a round's payout comes from, with nothing allocated. Symbols are indexes; amounts are hundredths. */
export interface Ledger {
  /** A win before multipliers. `line` is -1 for one that is on no line. */
  win(symbol: number, count: number, amount: number, line: number): void;
  scatterWin(symbol: number, count: number, amount: number): void;
  /** The spin's win has just been added to the tally. */
  spinBanked(): void;
  /** The respins are over and the face-down coins have turned. No coin has yet acted on them. */
  respinsEnded(grid: Grid, respins: number): void;
}
