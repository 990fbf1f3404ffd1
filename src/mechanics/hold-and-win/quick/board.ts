import { LIMITS } from '../../../mechanic/index.ts';
import type { Combine } from '../cycle/cell-multipliers.ts';
import { type Coin, coinValue, type Jackpots } from '../cycle/coins.ts';
import type { Next } from '../cycle/sampler.ts';

const MOST_CELLS = LIMITS.reels * LIMITS.rows;

/** The cycle's grid as flat lists that change in place. Cells run column by column, from the top left. */
export class QuickBoard {
  rows = 0;
  cells = 0;
  filled = 0;
  /** How many rows have opened on top. */
  raised = 0;
  readonly coins: (Coin | null)[] = new Array(MOST_CELLS).fill(null);
  /** What each cell's coin is worth, which is 0 while it is face down, and their sum. */
  readonly worths = new Float64Array(MOST_CELLS);
  worth = 0;
  /** Of each cell, or 0 where none has landed. */
  readonly factors = new Float64Array(MOST_CELLS);
  /** The cells that `choose` last chose. */
  readonly chosen = new Int32Array(MOST_CELLS);
  private readonly reels: number;
  private readonly jackpots: Jackpots;

  constructor(reels: number, jackpots: Jackpots) {
    this.jackpots = jackpots;
    this.reels = reels;
  }

  clear(rows: number): void {
    this.rows = rows;
    this.cells = this.reels * rows;
    this.filled = 0;
    this.raised = 0;
    this.worth = 0;
    for (let cell = 0; cell < this.cells; cell++) this.empty(cell);
  }

  put(cell: number, coin: Coin): void {
    const worth = coin.kind === 'mystery' ? 0 : coinValue(coin, this.jackpots);
    if (this.coins[cell] === null) this.filled++;
    this.worth += worth - (this.worths[cell] ?? 0);
    this.worths[cell] = worth;
    this.coins[cell] = coin;
  }

  addFactor(cell: number, hit: number, combine: Combine): void {
    const old = this.factors[cell] ?? 0;
    if (combine === 'replace') this.factors[cell] = Math.max(old, hit);
    else this.factors[cell] = combine === 'add' ? old + hit : (old || 1) * hit;
  }

  /**
   * Puts the cells that pass the test in `chosen`, without `source`, and returns how many they are.
   * With `most`, it draws that many of them as `pickSome` does.
   */
  choose(test: (coin: Coin | null) => boolean, source: number, most: number | undefined, next: Next): number {
    const { chosen, coins } = this;
    let found = 0;
    for (let cell = 0; cell < this.cells; cell++) {
      if (cell !== source && test(coins[cell] ?? null)) chosen[found++] = cell;
    }
    if (most === undefined) return found;
    const count = Math.min(most, found);
    for (let taken = 0; taken < count; taken++) {
      let at = taken + Math.floor(next() * (found - taken));
      const cell = chosen[at] ?? 0;
      for (; at > taken; at--) chosen[at] = chosen[at - 1] ?? 0;
      chosen[taken] = cell;
    }
    return count;
  }

  openRow(edge: 'top' | 'bottom'): void {
    const { coins, worths, factors, rows } = this;
    const shift = edge === 'top' ? 1 : 0;
    for (let col = this.reels - 1; col >= 0; col--) {
      for (let from = (col + 1) * rows - 1; from >= col * rows; from--) {
        const to = from + col + shift;
        coins[to] = coins[from] ?? null;
        worths[to] = worths[from] ?? 0;
        factors[to] = factors[from] ?? 0;
      }
      this.empty(col * (rows + 1) + (edge === 'top' ? 0 : rows));
    }
    this.rows++;
    this.raised += shift;
    this.cells += this.reels;
  }

  private empty(cell: number): void {
    this.coins[cell] = null;
    this.worths[cell] = 0;
    this.factors[cell] = 0;
  }
}
