import type { z } from 'zod';
import type { PublicConfig } from '../config-schema.ts';
import type { GameMath, Strips } from '../game.ts';
import type { FeatureStart } from '../hooks.ts';
import type { MechanicRules } from '../mechanic-rules.ts';
import { modePath, modesOf } from '../modes.ts';
import { registerRules, usedAmong, withMechanic } from '../registry.ts';
import type { RoundState } from '../round-state.ts';
import type { MathFile, SymbolMath } from './math-schema.ts';
import type { Algebra, SpinsFeature, TableRow } from './mechanic-algebra.ts';
import type { CountRules } from './mechanic-counts.ts';
import type { Report } from './mechanic-report.ts';
import type { Fault } from './read-yaml.ts';
import type { SharedPictures } from './shared-art.ts';
import type { Finding } from './warnings/finding.ts';

/** A count of symbols on a board that starts or extends a feature. */
export interface Trigger {
  symbol: string;
  count: number;
  /** The keys in `math.yaml` that lead to the count. */
  path: string[];
  /** The reel set on which it must land. */
  reelSet: string;
}

/** A start of a feature that is not its trigger, such as a purchase or a prize. */
export interface Start {
  /** The name of the feature's mechanic. */
  feature: string;
  spins?: number | undefined;
  /** The keys in `math.yaml` that lead to the table with these two. */
  path: Fault['path'];
}

/** A named tier of the prize ladder. */
export interface Tier {
  name: string;
  /** In bets. */
  multiple: number;
  path: Fault['path'];
}

/** A symbol's table of pays by count, beside its `pays`. It counts over the whole board, and is in total bets. */
export interface SidePays {
  id: string;
  /** Its key under the symbol. */
  key: string;
  table: Record<string, number>;
  /** A word for such a win, in reports. */
  kind: string;
}

/** What checks and warnings must know of an evaluator. */
export interface Evaluator {
  /** The highest count that an entry of `pays` can have. */
  mostCount(math: MathFile): number;
  /** The highest count at which these strips can pay the symbol. By default, as many as a board can show. */
  reach?(math: GameMath, strips: Strips, id: string): number;
  /** For a pay beyond that reach: where the symbols are counted, and what to do. */
  outOfReach?(id: string, most: number): { where: string; remedy: string };
  /** What the studio says of the unit of `pays`, if that is not the bet. */
  paysNote?: string;
  /** The changes that a game needs when the studio switches it to this evaluator. */
  adopt?(math: MathFile): MathEdit[];
}

/** A change to `math.yaml`. Without a value, the node is taken out. */
export interface MathEdit {
  path: (string | number)[];
  /** A number, or any node as YAML. */
  value?: number | string;
}

/** What a mechanic's settings can be made from. */
export interface SettingsParts {
  /** The keys that other mechanics add to them. */
  added: z.core.$ZodShape;
  /** The schema of a symbol's fields. */
  symbol: z.ZodType<SymbolMath>;
}

/** All of a mechanic's math: its rules, and what the designer's tools need of it. */
export interface Mechanic extends MechanicRules {
  /** Its name in English, for messages, reports and the studio. */
  title: string;
  /** Its keys in `math.yaml`. The studio's forms are made from these. Give none a default, which would enter `mathHash`. */
  schema?: {
    /** Of `features.NAME`. */
    settings?: z.ZodType | ((parts: SettingsParts) => z.ZodType);
    /** Optional keys that it adds to the settings of other mechanics, by their names. */
    addsTo?: Record<string, z.core.$ZodShape>;
    /** Optional keys that it adds to every symbol. */
    symbol?: z.core.$ZodShape;
    /** Optional keys that it adds at the top level. */
    game?: z.core.$ZodShape;
  };
  /** Given by a mechanic that can be the game's `pay`. */
  evaluator?: Evaluator;
  /** Given by a mechanic that has a feature, which can then be bought. The first one starts it. */
  triggers?(math: MathFile): Trigger[];
  /** The features of other mechanics that it can queue. */
  starts?(math: MathFile): Start[];
  /** Set if a start of its feature can say how many spins it has. */
  takesSpins?: boolean;
  /** Its named jackpots. Mechanics that use the same name share that tier, so they must give it the same amount. */
  tiers?(math: MathFile): Tier[];
  /** The name of the reel set that it plays, which is read from `reels/NAME.csv`. */
  reelSet?: string;
  /** It brings more of the strips onto the board, or puts symbols there that the strips did not. */
  changesBoard?: 'refills' | 'rewrites';
  /** It draws the heights of a board that has `weights`. Without such a mechanic, that board is refused. */
  drawsHeights?: boolean;
  /** The names of mechanics that it cannot share a game with. */
  excludes?: string[];
  /** The keys that lead to what switches it on, for messages. The default is `features.NAME`. */
  path?(math: MathFile): string[];
  /** Faults between fields, which the schema cannot see. Any one refuses the game. It is asked of each variant too. */
  faults?(math: MathFile): Iterable<Fault>;
  /** Throws a `GameError` if it cannot be played on these strips. */
  checkStrips?(math: GameMath): void;
  /** What is allowed, but is probably a mistake. `check` and the studio show these. `urgent` are the game's urgent ones. */
  warnings?(math: GameMath, urgent: readonly Finding[]): Iterable<Finding>;
  /** Those that every command shows, so they must be quick to find. */
  urgentWarnings?(math: GameMath): Iterable<Finding>;
  sidePays?(math: MathFile): SidePays[];
  /** Other prizes that it promises, in bets. One above the cap gets a warning. */
  prizes?(math: MathFile): [path: Finding['path'], multiple: number][];
  /** Whether it pays what a player knows as a jackpot, which some platforms forbid. */
  hasJackpots?(math: MathFile): boolean;
  /** The pictures that a game may have for it, as paths below `art` without their endings. */
  art?(math: MathFile): string[];
  /** By symbol id, the picture of the shared art that its symbols get where the folder gives them none. */
  sharedPictures?(config: PublicConfig): SharedPictures;
  /** The names of the sounds that its client brings, which a theme may then replace. */
  cues?: string[];
  /** The changes that make its settings fit a board whose size was changed. */
  fitToBoard?(math: MathFile): MathEdit[];
  /** Its rules as algebra, for the spins of the named feature, or with '' for the base spin. Without it, `exact` enumerates. */
  algebra?(math: GameMath, feature: string): Algebra;
  /** Given if its feature is only a number of spins on its `reelSet`, each independent of the others. `exact` needs that. */
  spinsFeature?(math: GameMath): SpinsFeature;
  /** Given if its feature is only one draw from a table, which `exact` can then add to the spin that triggers it. */
  tableFeature?(math: GameMath): TableRow[];
  /** Its rules in terms of counts, for the same kinds of spin as `algebra`. Undefined where they do not hold for this math. */
  countRules?(math: GameMath, feature: string): CountRules | undefined;
  /**
   * Makes a faster `play` for its feature, for when only the payout is wanted. That draws the same numbers and banks the
   * same amount. It returns its luck: any amount whose mean is exactly 0, and that is high when the feature pays well.
   */
  quickPlay?(round: RoundState, math: GameMath): (isBought: boolean, start: Readonly<FeatureStart>) => number;
  report?(math: GameMath): Report;
  tuning?: {
    /** Symbols that its settings make special, though their own keys only pay. The tuner leaves their stops alone. */
    keeps?(math: GameMath): string[];
    /** Whether the tuner must keep every ordinary symbol from filling a column. */
    forbidsStacks?(math: GameMath): boolean;
    /** Weights that set what its feature is worth. `tilted` multiplies each by its value to the power of `tilt`. */
    weights?: { name: string; tilted(math: GameMath, tilt: number): GameMath };
  };
}

/**
 * Types a mechanic's math. A plug-in's math entry has the result as its default export.
 *
 * @example
 * export default defineMechanic({
 *   name: 'doubler',
 *   title: 'Doubler',
 *   schema: { settings: z.boolean() },
 *   start: (round) => ({ boardSpent() { round.spinWin *= 2; } }),
 * });
 */
export function defineMechanic(mechanic: Mechanic): Mechanic {
  return mechanic;
}

// Global, as the list of their rules is.
declare global {
  var reelwrightMechanics: readonly Mechanic[] | undefined;
}

/**
 * Makes a mechanic known to `loadGame`, the dealers and `readRound` in this thread.
 * The commands do this for each plug-in in `reelwright.config.js`.
 *
 * @example registerMechanic((await import('reelwright-full-screen/math')).default)
 */
export function registerMechanic(mechanic: Mechanic): void {
  globalThis.reelwrightMechanics = withMechanic(registeredMechanics(), mechanic);
  registerRules(mechanic);
}

export function registeredMechanics(): readonly Mechanic[] {
  return globalThis.reelwrightMechanics ?? [];
}

export function mechanicsOf(math: MathFile): Mechanic[] {
  return usedAmong(registeredMechanics(), math);
}

export function evaluatorOf(math: MathFile): Evaluator | undefined {
  return registeredMechanics().find(({ name }) => name === math.pay)?.evaluator;
}

export function triggersOf(math: MathFile): Trigger[] {
  return mechanicsOf(math).flatMap((each) => each.triggers?.(math) ?? []);
}

/** Every start of a feature that is not its trigger. */
export function startsOf(math: MathFile): Start[] {
  const bought = modesOf(math).flatMap(({ mode, feature }) =>
    feature ? [{ feature, path: modePath(math, mode) }] : [],
  );
  return [...bought, ...mechanicsOf(math).flatMap((each) => each.starts?.(math) ?? [])];
}

/** What a start of the game's `spinsFeature` gives when it names no number of spins. */
export function usualSpinsOf(math: GameMath): number {
  return (
    mechanicsOf(math)
      .find(({ spinsFeature }) => spinsFeature)
      ?.spinsFeature?.(math).bought ?? 0
  );
}

export function sidePaysOf(math: MathFile): SidePays[] {
  return mechanicsOf(math).flatMap((each) => each.sidePays?.(math) ?? []);
}

/** A symbol's `pays`, and then its side pays. */
export function payTablesOf(math: MathFile, id: string): Omit<SidePays, 'kind'>[] {
  const own = { id, key: 'pays', table: math.symbols[id]?.pays ?? {} };
  return [own, ...sidePaysOf(math).filter((each) => each.id === id)];
}

/** The names of the reel sets that a game's features play. Each is optional. */
export function featureReelSetsOf(math: MathFile): string[] {
  return mechanicsOf(math).flatMap(({ reelSet }) => reelSet ?? []);
}

/** The names of all the reel sets that a game plays: `base`, its features' and its modes'. */
export function reelSetsOf(math: MathFile): string[] {
  return [
    ...new Set(['base', ...featureReelSetsOf(math), ...modesOf(math).flatMap(({ reels }) => reels ?? [])]),
  ];
}

export function changesBoard(math: MathFile, how: Mechanic['changesBoard']): boolean {
  return mechanicsOf(math).some((each) => each.changesBoard === how);
}
