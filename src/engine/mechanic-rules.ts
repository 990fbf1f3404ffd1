import type * as z from 'zod/mini';
import type { MathFile, SymbolMath } from './config/math-schema.ts';
import type { PublicConfig } from './config-schema.ts';
import type { CellSchema, EventShapes } from './events.ts';
import type { GameMath } from './game.ts';
import type { Hooks } from './hooks.ts';
import type { RoundState } from './round-state.ts';
import type { Counters, Scenario } from './tally.ts';

/**
 * Promises that let rounds be played or measured faster. A game takes a shortcut only if every one of its mechanics
 * allows it, so a mechanic that says nothing here is always played in full.
 */
export interface Shortcuts {
  /**
   * By symbol id, how many the board must show before this mechanic does anything. A landing that reaches no such count
   * is a loss, and its spin ends there. `round.counts` may then read 0 for a symbol below every mechanic's least count.
   */
  leastCounts?(math: GameMath): [id: string, count: number][];
  /** Unless the round is recorded, it reads `round.counts` and never asks where a symbol lies. */
  countsOnly?: boolean;
  /** A spin depends on its stops alone: it draws nothing, and keeps nothing from earlier spins. So spins can be enumerated. */
  noDraws?: boolean | ((math: GameMath) => boolean);
  /** What it does to the win of a round's first spin: nothing, or it adds amounts that depend on the symbols alone. */
  spinWin?: 'untouched' | 'adds';
  /** Makes a function that gives what the base spin just played pays on average, over all that this mechanic drew in it. */
  meanWin?(round: RoundState, math: GameMath): () => number;
}

/** The part of a mechanic that plays. It goes to the page, so it needs none of the libraries that check a game folder. */
export interface MechanicRules {
  /** Its key in `math.yaml`, in camelCase: the value of `pay`, or a key under `features`. */
  name: string;
  /** Hooks of one phase, and features that start together, run from the lowest order up. The default is 100. */
  order?: number;
  /** Needed only if something other than `name` switches it on. */
  isUsed?(math: Omit<GameMath, 'reels'>): boolean;
  /**
   * Called once for a run of rounds. The hooks that it returns work on `round`, round after round.
   * Where another mechanic's feature changes the symbols, it is called again with that math, for that feature's spins.
   */
  start(round: RoundState, math: GameMath): Hooks;
  /** Fields that replace the symbols' own while its feature plays, by symbol id. It is asked of games that do not use it, too. */
  symbolsInFeature?(math: MathFile): Readonly<Record<string, SymbolMath>> | undefined;
  /** With it in a game, scatters are read on every board of a spin, and those that win leave the board. */
  scattersLeave?: boolean;
  /** The fields of each of its events, by type. `cell` is the schema of a board's cell. */
  events?(cell: CellSchema): EventShapes;
  /** Optional fields that it adds to the cells of a board. */
  cellFields?: z.core.$ZodLooseShape;
  /** The types of win that it pays, and optional fields that it adds to a win. */
  wins?: { types: string[]; fields?: z.core.$ZodLooseShape };
  /** Fields of the tally in which it counts. Each is 0 when a round starts. */
  counters?: (keyof Counters)[];
  /** Its kinds of round, by name. `taken` are the names of the scenarios before it. */
  scenarios?(math: GameMath, taken: readonly string[]): Record<string, Scenario>;
  /** What a client may know of it. That goes under `features` in the public config, by its name in snake_case, unless it is undefined. */
  publicPart?: { schema: z.core.$ZodType; of(math: GameMath): unknown };
  /** For a mechanic whose part lies outside `features`. */
  amendConfig?(config: PublicConfig, math: GameMath): PublicConfig;
  /** Of an evaluator: how many credits the total bet is. `pays` are in credits. The default is 1. */
  credits?(math: Omit<GameMath, 'reels'>): number;
  /** Its settings name a `symbol`, which is a scatter or else carries a value. */
  symbolRole?: 'scatter' | 'value';
  /** Set if its settings may leave that symbol out. */
  isSymbolOptional?: boolean;
  /** Lets a symbol that carries a value have `pays` too. Its value must then be read from the board, since it can leave in a tumble. */
  symbolMayPay?: boolean;
  /** The symbols that it counts wherever they lie, each with the count from which they pay or start something. */
  anywhereCounts?(math: GameMath): [id: string, count: number][];
  shortcuts?: Shortcuts;
}

/**
 * Types the playing part of a mechanic. A plug-in can give all of this straight to `defineMechanic`.
 *
 * @example
 * export default defineRules({
 *   name: 'doubler',
 *   start: (round) => ({ boardSpent() { round.spinWin *= 2; } }),
 * });
 */
export function defineRules(rules: MechanicRules): MechanicRules {
  return rules;
}
