import type { WinFactor } from '../hooks.ts';
import type { WeightTable } from '../weights.ts';

// Where all that happens in a round follows from how many of each symbol the board shows, analysis plays it in one
// tight loop. Each mechanic states its part of that loop as data. Symbols are indexes, and amounts are in the game's unit.

/** A round that needs more than `most` of something ends in a `GameError` with this message. */
export interface RoundLimit {
  most: number;
  message: string;
}

/** Amounts or spins by how many of the symbol the spin's last board shows, from 0. */
export interface ByCount {
  symbol: number;
  byCount: readonly number[];
}

/** What a mechanic does in one kind of spin, in the order in which it happens. */
export interface CountRules {
  /** Of an evaluator: each symbol wins its `pays` by its count on the whole board. */
  paysByCount?: boolean;
  /** As the hook, for a factor that depends on its arguments alone. */
  winFactor?: WinFactor | undefined;
  /** Every cell of a winning symbol leaves, and the reels refill from their strips. The limit is on a round's refills. */
  refills?: RoundLimit;
  /**
   * Each of this symbol draws one of the values. Their sum multiplies the spin's win. Under a running multiplier the
   * sum is added to that, which then multiplies the win.
   */
  factors?: { symbol: number; values: ArrayLike<number>; weights: WeightTable };
  /** Added to the spin's win, and not multiplied. */
  sidePays?: ByCount[];
  /** Of a `spinsFeature`: the spins of it that this spin wins, and the limit on those of one feature. */
  spins?: ByCount & { limit: RoundLimit; hasRunningMultiplier: boolean };
}
