import * as z from 'zod/mini';
import {
  CARRIED,
  type CellSchema,
  defineRules,
  type EventOf,
  type EventsOf,
  type GameMath,
  type Hooks,
  isValued,
  MOST_RESPINS,
  NO_SYMBOL,
  positionOf,
  type RoundState,
  type Scenario,
  setSymbol,
  shownCell,
  wire,
  withVariants,
} from '../../mechanic/rules.ts';
import { type Hold, has, holdsOf, keepOnly, UNDRAWN, walk } from './hold.ts';
import { heldIds, idsWith, type Key } from './settings.ts';

export const events = (cell: CellSchema) => ({
  /** The next board is a respin. `number` counts those that follow one spin, from 1. */
  wildRespin: { number: wire.whole },
  /** Every wild that is carried to the next board, where it will be, and for a walker where it was. `gone` have walked off. */
  wildsHeld: {
    wilds: z.array(z.extend(wire.position, { cell, from: z.optional(wire.position) })),
    gone: z.optional(wire.positions),
  },
});

const publicSchema = z.object({
  symbols: z.record(z.string(), z.object({ sticky: z.boolean(), walks: z.boolean(), respins: z.boolean() })),
  /** How many respins can follow one spin, where walking wilds could give them without end. */
  most_respins: z.optional(wire.whole),
});

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    held_wilds?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** Wilds that were taken hold of in the base game. */
    baseWildsHeld: number;
    /** Spins to which a sticky wild was carried, and steps that wilds walked. */
    stickySpins: number;
    wildSteps: number;
    wildRespins: number;
  }
}

function start(round: RoundState, math: GameMath): Hooks {
  const maskOf = (ids: readonly string[]): number =>
    ids.reduce((mask, id) => mask | (1 << round.ids.indexOf(id)), 0);
  const having = (key: Key): number => maskOf(idsWith(math, key));
  const [sticky, walkers, respinning] = [having('sticky'), having('walks'), having('respins')];
  const holding = sticky | walkers | respinning;
  if (holding === 0) return {};
  const walkingIn = walkers & maskOf(idsWith(math.variantOf ?? math, 'walks'));
  const { board, values, flags, valueSums, heights, rows, tally } = round;
  const { base, feature } = holdsOf(round);
  const current = (): Hold => (round.feature === '' ? base : feature);
  const valueAt = (cell: number): number =>
    isValued(round, board[cell] ?? 0) ? (values[cell] ?? 0) : UNDRAWN;
  /** While recording, the cells of the walkers before their step. */
  let walking: number[] = [];

  const heldEvent = ({ symbols, origins }: Hold): EventOf<'wildsHeld'> => {
    const cells = [...symbols.keys()].filter((cell) => symbols[cell] !== NO_SYMBOL);
    const gone = walking.filter((from) => !cells.some((cell) => origins[cell] === from));
    return {
      type: 'wildsHeld',
      wilds: cells.map((cell) => ({
        ...positionOf(round, cell),
        cell: shownCell(round, cell),
        ...(origins[cell] !== cell && { from: positionOf(round, origins[cell] ?? 0) }),
      })),
      ...(gone.length > 0 && { gone: gone.map((cell) => positionOf(round, cell)) }),
    };
  };

  const record = (hold: Hold): void => {
    if (round.respin > 0) round.events?.push({ type: 'wildRespin', number: round.respin });
    const event = heldEvent(hold);
    if (event.wilds.length > 0 || event.gone) round.events?.push(event);
  };

  return {
    // Walkers go on from the board that started the feature, unless they wait for a respin there.
    featureOpened() {
      keepOnly(feature, 0);
      if (tally.baseWildsHeld === 0 || base.givesRespin) return;
      feature.symbols.set(base.symbols);
      feature.heights.set(base.heights);
      feature.values.set(base.values);
      keepOnly(feature, walkingIn);
      keepOnly(base, 0);
    },
    stopsDrawn() {
      const hold = current();
      const { symbols } = hold;
      if (round.respin === 0 && !hold.isEmpty) keepOnly(hold, hold === base ? 0 : sticky | walkers);
      if (round.events !== null) walking = [...symbols.keys()].filter((cell) => has(walkers, symbols[cell]));
      if (hold.isEmpty) return;
      walk(hold, walkers, rows);
      // Where reels draw their heights, a wild could otherwise be left without a cell.
      for (let cell = 0; cell < symbols.length; cell++) {
        if (symbols[cell] === NO_SYMBOL) continue;
        const col = Math.floor(cell / rows);
        heights[col] = hold.heights[col] ?? rows;
      }
    },
    // What has landed behind a held wild is never seen, and does not count.
    landed() {
      const hold = current();
      let carried = 0;
      let count = 0;
      for (let cell = 0; cell < board.length && !hold.isEmpty; cell++) {
        const symbol = hold.symbols[cell] ?? NO_SYMBOL;
        if (symbol === NO_SYMBOL) continue;
        const hidden = board[cell] ?? 0;
        const value = hold.values[cell];
        if (isValued(round, hidden)) valueSums[hidden] = (valueSums[hidden] ?? 0) - (values[cell] ?? 0);
        setSymbol(round, cell, symbol, value === UNDRAWN ? undefined : value);
        hold.values[cell] = valueAt(cell);
        flags[cell] = CARRIED;
        if (hold.origins[cell] !== cell) tally.wildSteps++;
        carried |= 1 << symbol;
        count++;
      }
      if (carried & sticky) tally.stickySpins++;
      if (count > 0) round.ledger?.count('heldCells', count);
      if (round.respin > 0) {
        tally.wildRespins++;
        round.ledger?.count(hold === base ? 'baseRespins' : 'featureRespins', round.respin);
      }
      if (round.events !== null) record(hold);
    },
    boardSpent() {
      const hold = current();
      hold.givesRespin = false;
      if (hold.isEmpty && (round.counted & holding) === 0) return;
      hold.isEmpty = false;
      let respinners = 0;
      for (let cell = 0; cell < board.length; cell++) {
        if (hold.symbols[cell] !== NO_SYMBOL) {
          respinners |= walkers & (1 << (hold.symbols[cell] ?? 0));
        } else if (has(holding, board[cell])) {
          hold.symbols[cell] = board[cell] ?? 0;
          hold.values[cell] = valueAt(cell);
          respinners |= 1 << (board[cell] ?? 0);
          if (hold === base) tally.baseWildsHeld++;
        }
      }
      hold.heights.set(heights);
      hold.givesRespin = (respinners & respinning) !== 0;
    },
    wantsRespin: () => current().givesRespin,
  };
}

function scenarios(math: GameMath): Record<string, Scenario> {
  const isUsed = (key: Key): boolean => withVariants(math).some((each) => idsWith(each, key).length > 0);
  const inBase = idsWith(math, 'respins').some((id) => math.reels.base.some((strip) => strip.includes(id)));
  return {
    ...(isUsed('sticky') && { 'sticky-wild': (round) => round.stickySpins > 0 }),
    ...(isUsed('walks') && { 'walking-wild': (round) => round.wildSteps > 0 }),
    ...(isUsed('respins') && {
      'wild-respin': (round) => round.wildRespins > 0 && !(inBase && round.feature),
      'respin-chain': (round) => round.wildRespins > 1 && !(inBase && round.feature),
    }),
  };
}

function publicPartOf(math: GameMath): z.infer<typeof publicSchema> {
  const wilds = heldIds(math).map((id) => {
    const { sticky = false, walks = false, respins = false } = math.symbols[id] ?? {};
    return [id, { sticky, walks, respins }] as const;
  });
  const isUnbounded = wilds.some(([, { walks, respins }]) => walks && respins);
  return { symbols: Object.fromEntries(wilds), ...(isUnbounded && { most_respins: MOST_RESPINS }) };
}

export default defineRules({
  name: 'heldWilds',
  // Held wilds are laid before others read the board, and taken hold of before expanded ones uncover their reels.
  order: 12,
  isUsed: (math) => heldIds(math).length > 0,
  start,
  events,
  counters: ['baseWildsHeld', 'stickySpins', 'wildSteps', 'wildRespins'],
  scenarios,
  publicPart: { schema: publicSchema, of: publicPartOf },
  // It has no `leastCounts`: a later spin that lands nothing can still win with what is carried to it.
  shortcuts: { spinWin: 'untouched' },
});
