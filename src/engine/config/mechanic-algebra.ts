import type { WinFactor } from '../hooks.ts';

// A second statement of a mechanic's rules, from which exact figures follow however many states a game has.
// Reels stop independently. So a win that can be read one reel after another needs only each reel's chances.

/** A value and its chance. */
export type Chance = readonly [value: number, chance: number];

/** Cells that are one and the same object share one draw of their multiplier. */
export interface WindowCell {
  readonly symbol: number;
  /** The multipliers that it may have. For a cell with none, that is 0 for certain. */
  readonly factors: readonly Chance[];
}

/** What a reel shows at one stop. */
export interface ReelWindow {
  /** The symbols as they land, from the top. */
  readonly landed: readonly number[];
  /** The cells as wins read them. */
  readonly cells: readonly WindowCell[];
}

/** A win, before any `winFactor`. `pay` is an amount. */
export interface PlainWin {
  symbol: number;
  count: number;
  pay: number;
  isSide?: boolean;
}

export interface Step<State> {
  /** Left out when nothing more can come. It must be plain data, so that equal states can be merged. */
  next?: State | undefined;
  wins?: PlainWin[];
  /** The spins of the feature that are won. */
  spins?: number;
}

/** Reads one reel after another. Readings that share a rule share the work. */
export interface ReadingRule<State = unknown> {
  start: State;
  step(state: State, seen: number, isLast: boolean): Step<State>;
}

/** What a reading pays on average: each kind of win, with its mean `pay` for a spin and how often it comes. */
export interface MeanWins {
  wins: (PlainWin & { chance: number })[];
  /** The largest win of each kind. A spin pays one of these at most. */
  largest: PlainWin[];
}

/** One part of a spin's win, such as a line, or a count of scatters. */
export interface Reading {
  rule: ReadingRule;
  /** All that matters of a window to the rule, as a number. There are several if it depends on a multiplier's draw. */
  see(window: ReelWindow, reel: number): readonly Chance[];
  /** For a rule with too many states to walk through: its means in closed form. `see` then meets only drawn multipliers. */
  means?(reels: readonly (readonly (ReelWindow & { chance: number })[])[]): MeanWins;
}

/** What the game's mechanics together do to single wins. */
export interface FactorRules {
  /** What two cell multipliers on one win come to. */
  join(one: number, other: number): number;
  /** As `round.hasFactors`. */
  hasFactors: boolean;
}

/** A symbol that lands as another, on all reels alike. Which one is drawn once for each spin. */
export interface Substitution {
  id: string;
  becomes: { id: string; chance: number }[];
}

/** What a mechanic does in one kind of spin. All of it is optional. */
export interface Algebra {
  /** Each is drawn independently, before all else. Windows then have the new symbols, under `landed` too. */
  substitutions?: Substitution[];
  /** Changes the cells of a reel that has landed, before its wins are read. */
  rewrite?(cells: readonly WindowCell[]): readonly WindowCell[];
  join?: FactorRules['join'];
  winFactor?: WinFactor;
  readings?(factors: FactorRules): Reading[];
  /** Of an evaluator: all readings take the reels from right to left. */
  fromRight?: boolean;
  /** Of an evaluator whose readings stay open to the last reel: σ and the hit rate are slow, and worked out only on request. */
  isSlowToMerge?: boolean;
  /** Something that is drawn as a feature opens, and adds its readings to each of its spins. One mechanic can have these. */
  choices?: { chance: number; readings: Reading[] }[];
}

/** A feature that is nothing but a number of independent spins, which can win more of them. */
export interface SpinsFeature {
  /** The spins that a purchase gives. */
  bought: number;
  /** Given if its spin is a base spin in all but this factor on every win. One enumeration then serves both. */
  baseSpinTimes?: number | undefined;
}

/** One row of a feature that is nothing but a draw from a table: its amount, and its spins of the `spinsFeature`. */
export interface TableRow {
  chance: number;
  win: number;
  spins: number;
}

/** The reading that triggers a `tableFeature` gives this as its `spins`. No spin wins as many. */
export const TABLE_DRAWN = 2 ** 28;

/**
 * A reading that adds up a number over the reels, and then pays by the sum.
 *
 * @example countReading(({ landed }) => landed.filter((each) => each === scatter).length, (count) => ({ spins: count >= 3 ? 10 : 0 }))
 */
export function countReading(
  countIn: (window: ReelWindow) => number,
  award: (count: number) => Omit<Step<number>, 'next'>,
): Reading {
  const rule: ReadingRule<number> = {
    start: 0,
    step: (before, seen, isLast) => (isLast ? award(before + seen) : { next: before + seen }),
  };
  return { rule, see: (window) => [[countIn(window), 1]] };
}

/** How many of a symbol a window shows as it lands. */
export function landedCount({ landed }: ReelWindow, symbol: number): number {
  return landed.filter((each) => each === symbol).length;
}
