/** The hold-and-win mechanics that a round can show, by their scenarios' names. */
export const MARKS = {
  /** Two or more face-down coins turned over together. */
  mystery: 1,
  collector: 2,
  payer: 4,
  multiplier: 8,
  upgrader: 16,
  spawner: 32,
  /** A cell's factor was applied to a coin. */
  'cell-multiplier': 64,
  'extra-spin': 128,
  /** Every row opened. */
  expand: 256,
  'full-board': 512,
} as const;

/** What happened in a round, kept whether or not events are recorded. Statistics and scenarios read it. */
export interface Tally {
  /** Hundredths of the bet. */
  payout: number;
  capped: boolean;
  lineWins: number;
  /** How many symbols won a jackpot, or 0. */
  jackpot: number;
  tumbles: number;
  /** Spins whose win was multiplied. */
  multiplied: number;
  feature: boolean;
  freeSpins: number;
  retriggers: number;
  marks: number;
}

export function newTally(): Tally {
  return {
    payout: 0,
    capped: false,
    lineWins: 0,
    jackpot: 0,
    tumbles: 0,
    multiplied: 0,
    feature: false,
    freeSpins: 0,
    retriggers: 0,
    marks: 0,
  };
}

export function clearTally(tally: Tally): void {
  tally.payout = 0;
  tally.capped = false;
  tally.lineWins = 0;
  tally.jackpot = 0;
  tally.tumbles = 0;
  tally.multiplied = 0;
  tally.feature = false;
  tally.freeSpins = 0;
  tally.retriggers = 0;
  tally.marks = 0;
}

/** Adds a win to the round. The cap is enforced here and nowhere else. */
export function bank(tally: Tally, amount: number, cap: number): void {
  tally.capped = tally.payout + amount >= cap;
  tally.payout = tally.capped ? cap : tally.payout + amount;
}
