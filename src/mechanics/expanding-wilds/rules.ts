import * as z from 'zod/mini';
import {
  anywhereCountsOf,
  CARRIED,
  type CellSchema,
  defineRules,
  type EventsOf,
  type GameMath,
  type Hooks,
  idOf,
  type MathFile,
  positionOf,
  type RoundState,
  setSymbol,
  shownCell,
  wire,
} from '../../mechanic/rules.ts';

export const events = (cell: CellSchema) => ({
  /** Each wild that covers its reel: where it landed, and the cell that the whole reel now shows. */
  wildsExpand: { wilds: z.array(z.extend(wire.position, { cell })) },
  /** Covered symbols that are about to pay or start something, each back in its cell. */
  wildsUncover: { cells: z.array(z.extend(wire.position, { cell })) },
});

const publicSchema = z.object({ symbols: z.array(z.string()) });

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    expanding_wilds?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** Reels that a wild covered in a spin that won. */
    expandedWins: number;
  }
}

export function expandingIds({ symbols }: MathFile): string[] {
  return Object.keys(symbols)
    .filter((id) => symbols[id]?.expands)
    .sort();
}

function start(round: RoundState, math: GameMath): Hooks {
  const expanding = expandingIds(math).reduce((mask, id) => mask | (1 << round.ids.indexOf(id)), 0);
  if (expanding === 0) return {};
  const { board, values, flags, heights, rows } = round;
  const landed = { board: board.slice(), values: values.slice() };
  /** The cell of each wild that covers its reel. */
  const sources: number[] = [];

  const eachCovered = (act: (cell: number, source: number) => void): void => {
    for (const source of sources) {
      const top = source - (source % rows);
      for (let cell = top; cell < top + (heights[top / rows] ?? 0); cell++) act(cell, source);
    }
  };
  const putLanded = (cell: number, from: number): void =>
    setSymbol(round, cell, landed.board[from] ?? 0, landed.values[from]);
  const uncover = (cell: number): void => putLanded(cell, cell);
  const placed = (cell: number) => ({ ...positionOf(round, cell), cell: shownCell(round, cell) });

  /** A wild that was carried over with its whole reel has nothing left to cover. */
  const isCarriedWhole = (top: number): boolean => {
    for (let cell = top; cell < top + (heights[top / rows] ?? 0); cell++)
      if (!((flags[cell] ?? 0) & CARRIED) || board[cell] !== board[top]) return false;
    return true;
  };

  const goals = anywhereCountsOf(math);
  const recordUncovered = (): void => {
    const cells: number[] = [];
    eachCovered((cell, source) => {
      const symbol = board[cell] ?? 0;
      const counts = goals.some(
        ([id, least]) => id === idOf(round, symbol) && (round.counts[symbol] ?? 0) >= least,
      );
      if (counts && symbol !== board[source]) cells.push(cell);
    });
    if (cells.length > 0) round.events?.push({ type: 'wildsUncover', cells: cells.map(placed) });
  };

  return {
    // Of several on one reel, the topmost covers it.
    boardShown() {
      sources.length = 0;
      if ((round.counted & expanding) === 0) return;
      for (let top = 0; top < board.length; top += rows) {
        let cell = top;
        while (cell < top + rows && !((expanding >> (board[cell] ?? 0)) & 1)) cell++;
        if (cell < top + rows && !isCarriedWhole(top)) sources.push(cell);
      }
      if (sources.length === 0) return;
      landed.board.set(board);
      landed.values.set(values);
      eachCovered(putLanded);
      round.ledger?.count('expandedReels', sources.length);
      round.events?.push({ type: 'wildsExpand', wilds: sources.map(placed) });
    },
    // Scatters, coins and the like are then counted as they landed.
    boardSpent() {
      if (round.spinWin > 0) round.tally.expandedWins += sources.length;
      eachCovered(uncover);
      if (round.events !== null) recordUncovered();
    },
  };
}

export default defineRules({
  name: 'expandingWilds',
  order: 27,
  isUsed: (math) => expandingIds(math).length > 0,
  start,
  events,
  counters: ['expandedWins'],
  scenarios: (math) => {
    const isInBase = expandingIds(math).some((id) => math.reels.base.some((strip) => strip.includes(id)));
    return { 'expanding-wild': (round) => round.expandedWins > 0 && !(isInBase && round.feature) };
  },
  publicPart: { schema: publicSchema, of: (math) => ({ symbols: expandingIds(math) }) },
  shortcuts: {
    leastCounts: (math) => expandingIds(math).map((id) => [id, 1]),
    noDraws: true,
    spinWin: 'adds',
  },
});
