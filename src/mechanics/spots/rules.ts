import * as z from 'zod/mini';
import {
  defineRules,
  type FieldsOf,
  GameError,
  type GameMath,
  type Hooks,
  lowestBit,
  type RoundState,
  type Scenario,
  wire,
} from '../../mechanic/rules.ts';
import { BARE, FEATURE, MARKED, raised, settingsOf } from './settings.ts';

const { whole } = wire;

/** What the win's cells hold once the wins of its board are paid. A factor of 0 is a mark with no multiplier. */
const winFields = { spots: z.optional(z.array(z.object({ col: whole, row: whole, factor: whole }))) };

const publicSchema = z.object({
  start: whole,
  /** Without it, a multiplier doubles. */
  step: z.optional(whole),
  limit: whole,
  mark_first: z.boolean(),
  keep: z.boolean(),
  free_spins_only: z.boolean(),
});

declare module '../../mechanic/rules.ts' {
  interface Win extends FieldsOf<typeof winFields> {}
  interface PublicFeatures {
    spots?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** The most that spots multiplied one win of the round by. */
    spotFactor: number;
  }
}

/** Gives each win that is being recorded what its cells now hold. */
function recordSpots({ wins, rows }: RoundState, spots: Int32Array): void {
  for (const win of wins ?? []) {
    win.spots = win.cells
      .map(({ col, row }) => ({ col, row, factor: spots[col * rows + row] ?? BARE }))
      .filter(({ factor }) => factor !== BARE);
  }
}

function start(round: RoundState, math: GameMath): Hooks {
  const settings = settingsOf(math);
  const { board, reels, rows, tally } = round;
  /** What this board's wins are paid with, and what they leave for the next. */
  const spots = new Int32Array(board.length).fill(BARE);
  const next = spots.slice();
  /** For each reel, a bit for each row of the win that is about to be paid. */
  const winRows = new Int32Array(reels);
  let isMarked = false;
  let isBare = true;
  let isReading = false;

  const clear = (): void => {
    if (isBare) return;
    spots.fill(BARE);
    next.fill(BARE);
    isBare = true;
  };

  const winnerMarked = (col: number, row: number): void => {
    if (!isReading) return;
    winRows[col] = (winRows[col] ?? 0) | (1 << row);
    isMarked = true;
  };

  /** Raises the cells of the win, and returns the sum of the multipliers that they had. */
  const takeWin = (): number => {
    let sum = 0;
    for (let col = 0; col < reels; col++) {
      for (let left = winRows[col] ?? 0; left !== 0; left &= left - 1) {
        const cell = col * rows + lowestBit(left);
        sum += Math.max(MARKED, spots[cell] ?? BARE);
        next[cell] = raised(settings, next[cell] ?? BARE);
      }
      winRows[col] = 0;
    }
    isMarked = isBare = false;
    return sum;
  };

  return {
    featureOpened() {
      if (round.feature === FEATURE) clear();
    },
    boardShown() {
      const isFree = round.feature === FEATURE;
      if (round.boardNumber === 0 && !(isFree && settings.keep)) clear();
      isReading = isFree || !settings.freeSpinsOnly;
    },
    winnerMarked,
    winFactor(symbol, _count, isSide) {
      if (isSide || !isReading) return 1;
      // A win that marks no cells is of a symbol that wins wherever it lies.
      if (!isMarked)
        for (let cell = 0; cell < board.length; cell++)
          if (board[cell] === symbol) winnerMarked((cell / rows) | 0, cell % rows);
      const factor = takeWin() || 1;
      tally.spotFactor = Math.max(tally.spotFactor, factor);
      round.ledger?.count('spotFactors', 31 - Math.clz32(factor));
      return factor;
    },
    winsFound() {
      if (!isReading) return;
      if (isMarked)
        throw new GameError(
          `Spots cannot tell which cells a win of "${math.pay}" has. Its evaluator must call markWinner before payWin.`,
        );
      isReading = false;
      spots.set(next);
      if (round.wins !== null) recordSpots(round, spots);
    },
    boardSpent() {
      isReading = false;
    },
  };
}

/** Several cells or several wins have gone into a factor of so many times the first multiplier. */
const HIGH = 16;

function scenarios(math: GameMath): Record<string, Scenario> {
  const { start, freeSpinsOnly } = settingsOf(math);
  return {
    spots: (round) => round.spotFactor > 1 && (freeSpinsOnly || !round.feature),
    'high-spots': (round) => round.spotFactor >= HIGH * start,
  };
}

export default defineRules({
  name: 'spots',
  order: 16,
  start,
  wins: { types: [], fields: winFields },
  counters: ['spotFactor'],
  scenarios,
  publicPart: {
    schema: publicSchema,
    of(math): z.infer<typeof publicSchema> {
      const { markFirst, freeSpinsOnly, step, ...rest } = settingsOf(math);
      return { ...rest, ...(step && { step }), mark_first: markFirst, free_spins_only: freeSpinsOnly };
    },
  },
  shortcuts: { leastCounts: () => [], noDraws: (math) => !settingsOf(math).keep, spinWin: 'adds' },
});
