import * as z from 'zod/mini';
import {
  type CellSchema,
  defineRules,
  drawIndex,
  type EventsOf,
  type GameMath,
  type Hooks,
  positionOf,
  type RoundState,
  setSymbol,
  shownCell,
  weightTable,
  wire,
} from '../../mechanic/rules.ts';
import { kindsOf } from './kinds.ts';

export const events = (cell: CellSchema) => ({
  /** Every mystery symbol of the board, with the cell that it has turned into. */
  mysteryOpens: { cells: z.array(z.extend(wire.position, { cell })) },
});

/** By mystery symbol, the symbols that it can turn into, best paid first. */
const publicSchema = z.object({ symbols: z.record(z.string(), z.array(z.string())) });

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    mystery?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** The most mystery symbols that opened on one board that then won. */
    mostMysteries: number;
  }
}

/** Fewer do not show that they open alike. */
const SEVERAL = 2;

function start(round: RoundState, math: GameMath): Hooks {
  const kinds = kindsOf(math).map((kind) => ({
    ...kind,
    table: weightTable(kind.targets.map(({ weight }) => weight)),
  }));
  if (kinds.length === 0) return {};
  const { board, counts, tally } = round;
  const opened = new Int32Array(board.length);
  let count = 0;
  const placed = (cell: number) => ({ ...positionOf(round, cell), cell: shownCell(round, cell) });

  return {
    boardShown() {
      count = 0;
      for (const { symbol, targets, table } of kinds) {
        if (counts[symbol] === 0) continue;
        const target = targets[drawIndex(table, round.random)]?.symbol ?? 0;
        round.ledger?.count('mysteryTargets', target);
        for (let cell = 0; cell < board.length; cell++) {
          if (board[cell] !== symbol) continue;
          setSymbol(round, cell, target);
          opened[count++] = cell;
        }
      }
      if (count === 0) return;
      round.ledger?.count('mysteryCounts', count);
      round.events?.push({ type: 'mysteryOpens', cells: Array.from(opened.subarray(0, count), placed) });
    },
    winsFound() {
      tally.mostMysteries = Math.max(tally.mostMysteries, count);
    },
  };
}

export default defineRules({
  name: 'mystery',
  // First of all, so that every other mechanic takes what they turn into as if it had landed.
  order: 5,
  isUsed: ({ symbols }) => Object.values(symbols).some(({ mystery }) => mystery),
  start,
  events,
  counters: ['mostMysteries'],
  scenarios: (math) => {
    const isInBase = kindsOf(math).some(({ id }) => math.reels.base.some((strip) => strip.includes(id)));
    return { 'mystery-symbols': (round) => round.mostMysteries >= SEVERAL && !(isInBase && round.feature) };
  },
  publicPart: {
    schema: publicSchema,
    of: (math) => ({
      symbols: Object.fromEntries(
        kindsOf(math).map(({ id, targets }) => [id, targets.map((each) => each.id)]),
      ),
    }),
  },
  shortcuts: { leastCounts: (math) => kindsOf(math).map(({ id }) => [id, 1]), spinWin: 'adds' },
});
