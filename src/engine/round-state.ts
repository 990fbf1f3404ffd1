import type { RoundEvent, Win } from './events.ts';
import type { GameMath, Mode } from './game.ts';
import { heightsOf } from './heights.ts';
import { type CellFactors, type FeatureStart, type GameHooks, type Hooks, joinHooks } from './hooks.ts';
import type { Ledger } from './ledger.ts';
import type { MechanicRules } from './mechanic-rules.ts';
import { type BetMode, checkMode } from './modes.ts';
import { toAmount } from './money.ts';
import { amountsByCount, paytable, unitOf } from './paytable.ts';
import { reelSetIn } from './public-modes.ts';
import type { Random } from './random.ts';
import { compileReelSet, type ReelSet } from './reel-set.ts';
import { rulesOf, variantsOf, withVariants } from './registry.ts';
import { reelSetEntries } from './strips.ts';
import { newTally, type Tally } from './tally.ts';

/** In place of a running multiplier, while no feature keeps one. */
export const NOT_RUNNING = -1;
export const NO_RESPIN = -1;

/**
 * What mechanics share as they play. It is made once and used for round after round, so that a round allocates nothing.
 * A symbol is an index into `ids`, a cell is `col * rows + row`, and an amount is a whole number, `unit` to the bet.
 */
export interface RoundState {
  /** The symbols' ids, best paid first. */
  readonly ids: readonly string[];
  readonly reels: number;
  /** Of the tallest reel. Below a shorter one, `board` holds `NO_SYMBOL`. */
  readonly rows: number;
  readonly unit: number;
  readonly cap: number;
  /** What each symbol's `pays` give for each count, at `symbol * payStride + count`. */
  pays: Int32Array;
  readonly payStride: number;
  /** The multipliers in single cells, if a mechanic has any. */
  cellFactors: CellFactors | null;
  /** Whether any mechanic can multiply a single win. */
  hasFactors: boolean;
  /** Whether scatters are read on every board. Those that win are then put in `winningSymbols`. */
  readonly scattersLeave: boolean;
  /** The only source of chance that a mechanic may use. */
  readonly random: Random;
  readonly tally: Tally;

  /** Null when nothing records. Write `round.events?.push(…)`, which then builds nothing. */
  events: RoundEvent[] | null;
  /** The wins that the next `wins` event will carry. Null when nothing records. */
  wins: Win[] | null;
  /** Null unless the round is being analysed. */
  ledger: Ledger | null;

  /** The name of the mechanic whose feature is being played, or '' in the base spin. */
  feature: string;
  /** The strips of the spin being played. */
  reelSet: ReelSet;
  /** For each reel, the stop at the top of its window. */
  readonly stops: Int32Array;
  /** For each reel, how many of its rows are in use. Each spin starts with the most that the reel can show. */
  readonly heights: Int32Array;
  /** Each cell's symbol. Change one with `setSymbol`, which keeps the counts true. */
  readonly board: Uint8Array;
  /** What was drawn for the symbol in each cell, if it is a valued one. */
  readonly values: Int32Array;
  /** Marks that mechanics put on the symbol in each cell, as bits. A symbol arrives with none, and they fall with it. */
  readonly flags: Uint8Array;
  /** How many of each symbol the board shows. */
  readonly counts: Int32Array;
  /** One bit for each symbol whose count is not 0. */
  counted: number;
  /** For each valued symbol, the sum of all that has been drawn for it in this spin. */
  readonly valueSums: Float64Array;
  /** One bit for each symbol that has won wherever it lies. Single cells are marked with `markWinner`. */
  winningSymbols: number;

  /** Which respin this is, from 1, or 0 in the spin that led to them. */
  respin: number;
  /** Which board of the spin this is, from 0. */
  boardNumber: number;
  /** What the evaluator found on this board. */
  boardWin: number;
  spinWin: number;
  /** A multiplier that lasts through a feature, or `NOT_RUNNING`. The feature starts it, and any mechanic may raise it. */
  runningMultiplier: number;

  /** The rest is the core's own. */
  readonly core: CoreState;
}

interface Variant {
  readonly pays: Int32Array;
  /** What each mechanic returned from `start`, and the same joined. */
  readonly ownHooks: readonly Hooks[];
  hooks: GameHooks;
}

export interface CoreState {
  readonly mechanics: readonly MechanicRules[];
  /** The rules of the base game, under '', and of each feature that changes the symbols, under its name. */
  readonly variants: Map<string, Variant>;
  /** Those of the variant in play. */
  hooks: GameHooks;
  /** While recording, how the last win was multiplied. */
  lastWin: Required<Pick<Win, 'base' | 'factors'>>;
  /** The strips of each file. */
  readonly reelSets: ReadonlyMap<string, ReelSet>;
  /** What plays under each name that was asked for. A mode that brings strips changes these in place. */
  readonly playedSets: Map<string, ReelSet>;
  readonly baseReels: ReelSet;
  readonly fullHeights: Int32Array;
  readonly math: GameMath;
  /** Of the round in play. */
  mode: BetMode;
  readonly counters: readonly string[];
  /** If so, `board` is laid only while the round is recorded. */
  countsOnly: boolean;
  /** The counts of the last landing, as its reel set packs them. */
  readonly landedCounts: Int32Array;
  /** Each column's packed counts, at its `pairedSlot`, and room for their sum. */
  readonly columnCounts: Int32Array;
  readonly summedCounts: Int32Array;
  /** How many cells each column has lost and not yet refilled. */
  readonly gaps: Int32Array;
  /** For each column, one bit for each row that `markWinner` has marked. */
  readonly winningRows: Int32Array;
  hasWinningRows: boolean;
  /** Whether the tally may have changed since it was cleared. */
  isTallied: boolean;
  /** One bit for each of `hooks.features` that waits to be played. */
  queued: number;
  /** Why each of those waits, by the same index, and why the one in hand plays. */
  readonly starts: FeatureStart[];
  readonly start: FeatureStart;
  /** The mechanic that has asked for a respin of the base game which is still to be played, or `NO_RESPIN`. */
  respinBy: number;
}

/** For each symbol, the least count at which any mechanic can act. Where one does not say, every landing matters. */
function thresholdsOf(mechanics: readonly MechanicRules[], math: GameMath, ids: readonly string[]): number[] {
  const least = withVariants(math).flatMap((variant) =>
    mechanics.flatMap(
      ({ shortcuts }) => shortcuts?.leastCounts?.(variant) ?? ids.map((id): [string, number] => [id, 0]),
    ),
  );
  return ids.map((id) => Math.min(...least.flatMap(([each, count]) => (each === id ? [count] : []))));
}

function newStart(): FeatureStart {
  return { isTriggered: false, isAwarded: false, spins: 0 };
}

export function newRoundState(math: GameMath, random: Random): RoundState {
  const mechanics = rulesOf(math);
  const ids = paytable(math).map(({ id }) => id);
  const unit = unitOf(math);
  const { reels, rows } = math.board;
  const cells = reels * rows;
  const heights = heightsOf(math.board);
  const thresholds = thresholdsOf(mechanics, math, ids);
  const baseReels = compileReelSet('base', math.reels.base, heights, ids, thresholds);
  const words = baseReels.biases.length;
  const counters = mechanics.flatMap((each) => each.counters ?? []);
  const round: RoundState = {
    ids,
    reels,
    rows,
    unit,
    cap: toAmount(math.cap, unit),
    pays: new Int32Array(0),
    payStride: cells + 1,
    cellFactors: null,
    hasFactors: false,
    scattersLeave: mechanics.some((each) => each.scattersLeave),
    random,
    tally: newTally(counters, unit),
    events: null,
    wins: null,
    ledger: null,
    feature: '',
    reelSet: baseReels,
    stops: new Int32Array(reels),
    heights: Int32Array.from(heights),
    board: new Uint8Array(cells),
    values: new Int32Array(cells),
    flags: new Uint8Array(cells),
    counts: new Int32Array(ids.length),
    counted: 0,
    valueSums: new Float64Array(ids.length),
    winningSymbols: 0,
    respin: 0,
    boardNumber: 0,
    boardWin: 0,
    spinWin: 0,
    runningMultiplier: NOT_RUNNING,
    core: {
      mechanics,
      variants: new Map(),
      hooks: joinHooks([]),
      lastWin: { base: 0, factors: [] },
      reelSets: new Map(
        reelSetEntries(math.reels).map(([name, strips]) => [
          name,
          name === 'base' ? { ...baseReels } : compileReelSet(name, strips, heights, ids, thresholds),
        ]),
      ),
      baseReels,
      playedSets: new Map([['base', baseReels]]),
      math,
      mode: checkMode(math, 'base'),
      fullHeights: Int32Array.from(heights),
      counters,
      countsOnly: mechanics.every(({ shortcuts }) => shortcuts?.countsOnly),
      landedCounts: new Int32Array(words),
      columnCounts: new Int32Array(words * reels),
      summedCounts: new Int32Array(words),
      gaps: new Int32Array(reels),
      winningRows: new Int32Array(reels),
      hasWinningRows: false,
      isTallied: false,
      queued: 0,
      starts: mechanics.map(newStart),
      start: newStart(),
      respinBy: NO_RESPIN,
    },
  };
  for (const [name, variant] of [['', math] as const, ...variantsOf(math)]) addVariant(round, name, variant);
  setFeature(round, '');
  return round;
}

function addVariant(round: RoundState, name: string, math: GameMath): void {
  const { core } = round;
  const pays = Int32Array.from(paytable(math).flatMap((row) => amountsByCount(row.pays, round.payStride)));
  round.pays = pays;
  // The feature's own mechanic is not started again, since its hooks share state with the feature.
  const ownHooks = core.mechanics.map(
    (each, index) =>
      (each.name === name && core.variants.get('')?.ownHooks[index]) || each.start(round, math),
  );
  const hooks = joinHooks(ownHooks);
  core.variants.set(name, { pays, ownHooks, hooks });
  // Counts do not say in which order two kinds of valued symbol fall in, and so in which order they draw.
  if (hooks.valuedSymbols.length > 1) core.countsOnly = false;
}

/** Puts the symbols and hooks of a feature in play, or with '' those of the base game. */
export function setFeature(round: RoundState, name: string): void {
  const { variants } = round.core;
  const variant = variants.get(name) ?? variants.get('');
  if (!variant) return;
  const { pays, hooks } = variant;
  round.feature = name;
  round.pays = pays;
  round.cellFactors = hooks.cellFactors;
  round.hasFactors = hooks.cellFactors !== null || hooks.winFactors.length > 0;
  round.core.hooks = hooks;
}

function stripsInMode({ reelSets, baseReels, mode }: CoreState, name: string): ReelSet {
  const set = reelSets.get(reelSetIn(mode, name)) ?? reelSets.get('base') ?? baseReels;
  return { ...set, name };
}

export function setMode({ core }: RoundState, name: Mode): void {
  const hadStrips = core.mode.reels !== undefined;
  core.mode = checkMode(core.math, name);
  if (!hadStrips && core.mode.reels === undefined) return;
  for (const [set, played] of core.playedSets) Object.assign(played, stripsInMode(core, set));
}

/**
 * The strips in `reels/NAME.csv`. A game without that file plays its base strips under the name, and a bet mode may put
 * its own in their place. So keep the set, and not its fields.
 */
export function reelSetNamed({ core }: RoundState, name: string): ReelSet {
  const set = core.playedSets.get(name) ?? stripsInMode(core, name);
  core.playedSets.set(name, set);
  return set;
}

/** From now on the ledger hears all that is paid, and which mechanic's hook paid it. */
export function attachLedger(round: RoundState, ledger: Ledger): void {
  round.ledger = ledger;
  for (const variant of round.core.variants.values()) {
    variant.hooks = joinHooks(variant.ownHooks, (hook, mechanic) => () => {
      const before = round.spinWin;
      hook();
      if (round.spinWin !== before) ledger.added(mechanic, round.spinWin - before);
    });
  }
  setFeature(round, round.feature);
}
