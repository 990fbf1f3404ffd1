import type { Cell, Position, Win } from '../engine/events.ts';

/** All that is on screen between two events, as a test reads it. */
export interface View {
  /** How many amounts make one bet: 100, unless the round states a finer unit. */
  unit: number;
  /** `cells[col][row]` */
  cells: Cell[][];
  /** The wins that are lit. */
  wins: Win[];
  spinWin: number;
  total: number;
  /** What the plaque and the win meter read, and whether a big win is being kept back for its count-up. */
  shown: { plaque: number; meter: number; withheld: boolean };
  /** During free spins. `multiplier` is null where the game has no running multiplier. */
  free: { number: number; spins: number; multiplier: number | null } | null;
  /** During the respins of a hold and win. Its coins are on screen in place of `cells`. */
  hold: {
    trigger: Cell[][];
    /** `coins[col][row]`, with null in an empty cell. */
    coins: (NonNullable<Cell['coin']> | null)[][];
    factors: (Position & { factor: number })[];
    left: number;
    respins: number;
    awarded: string | null;
  } | null;
}
