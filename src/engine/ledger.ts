/**
 * Hears where a round's payout comes from, with nothing allocated. Symbols are indexes, amounts are in the game's
 * unit, and `mechanic` is an index into `round.mechanics`. A mechanic calls `count`, and the core the rest.
 */
export interface Ledger {
  /** A win from the symbol's `pays`, with its own factors, and before any multiplier of the whole spin. */
  win(symbol: number, count: number, amount: number): void;
  /** A win from another of the symbol's tables, which no multiplier of the whole spin touches. */
  sideWin(symbol: number, count: number, amount: number): void;
  /** Adds 1 to a slot of one of the counters that the mechanic's report declares. */
  count(counter: string, slot: number): void;
  /** A hook has changed the spin's win by this much. */
  added(mechanic: number, amount: number): void;
  /** The spin's win has just been added to the tally. */
  spinBanked(): void;
  /** What is banked from now on is this mechanic's: its feature has started, or a respin of the base game that it asked for. */
  featureStarted(mechanic: number): void;
}
