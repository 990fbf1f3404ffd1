/** What mechanics count in a round. Each adds its own fields by declaration merging, and lists them in `counters`. */
// biome-ignore lint/suspicious/noEmptyInterface: a type alias cannot be merged into
export interface Counters {}

/** What happened in a round, kept whether or not events are recorded. Statistics and scenarios read it. */
export interface Tally extends Counters {
  /** How many amounts make one bet. */
  readonly unit: number;
  payout: number;
  capped: boolean;
  /** Whether a feature has started. */
  feature: boolean;
}

/** Tells whether a round is of some kind. */
export type Scenario = (round: Tally) => boolean;

export function newTally(counters: readonly string[], unit: number): Tally {
  // Only the counters of the game's own mechanics are there, and no other mechanic runs to read one.
  const tally = { unit, payout: 0, capped: false, feature: false } as Tally;
  clearTally(tally, counters);
  return tally;
}

export function clearTally(tally: Tally, counters: readonly string[]): void {
  tally.payout = 0;
  tally.capped = false;
  tally.feature = false;
  const fields: Record<string, unknown> = tally as object as Record<string, unknown>;
  // A store that always meets the same key is many times faster than one in a loop, and most games have few counters.
  const { length } = counters;
  if (length > 0) fields[counters[0] ?? ''] = 0;
  if (length > 1) fields[counters[1] ?? ''] = 0;
  if (length > 2) fields[counters[2] ?? ''] = 0;
  if (length > 3) fields[counters[3] ?? ''] = 0;
  if (length > 4) fields[counters[4] ?? ''] = 0;
  if (length > 5) fields[counters[5] ?? ''] = 0;
  for (let index = 6; index < length; index++) fields[counters[index] ?? ''] = 0;
}
