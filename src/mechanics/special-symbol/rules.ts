import * as z from 'zod/mini';
import {
  anywhereCountsOf,
  defineRules,
  drawIndex,
  type EventsOf,
  type GameMath,
  type Hooks,
  idOf,
  lastFactors,
  type MathFile,
  paytable,
  payWin,
  positionsOf,
  type RoundState,
  recordWins,
  weightTable,
  wire,
} from '../../mechanic/rules.ts';

export const events = () => ({
  specialChosen: { symbol: z.string() },
  /** `cells` are where it landed. It covers `reels`, and its wins follow, one for each line. */
  specialSpreads: { symbol: z.string(), cells: wire.positions, reels: z.array(wire.whole) },
  /** It uncovers its reels after its wins, since it hides a symbol that is still to be counted. */
  specialWithdraws: { reels: z.array(wire.whole) },
});

/** The symbols that can be chosen, best paid first. */
const publicSchema = z.object({ symbols: z.array(z.string()) });

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    special_symbol?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** Free spins in which the special symbol paid. */
    specialSpreads: number;
  }
}

/** The feature in which it is drawn. */
export const FEATURE = 'freeSpins';

export function weightsOf({ features }: MathFile): Readonly<Record<string, number>> | undefined {
  return features?.freeSpins?.special;
}

/** Those that can be drawn, in the paytable's order. */
export function choicesOf(math: MathFile): { id: string; symbol: number; weight: number }[] {
  const weights = new Map(Object.entries(weightsOf(math) ?? {}));
  return paytable(math)
    .map(({ id }, symbol) => ({ id, symbol, weight: weights.get(id) ?? 0 }))
    .filter(({ weight }) => weight > 0);
}

function start(round: RoundState, math: GameMath): Hooks {
  const { board, rows } = round;
  const { lines = [] } = math;
  const choices = choicesOf(math);
  const table = weightTable(choices.map(({ weight }) => weight));
  /** The reels that show it. */
  const reels: number[] = [];
  let special = 0;
  const counted = anywhereCountsOf(math).map(([id, least]) => ({ symbol: round.ids.indexOf(id), least }));

  /** Whether the spread hides a symbol of which the board has enough to pay or trigger. */
  const hidesCounted = (): boolean =>
    counted.some(({ symbol, least }) => {
      const cells = positionsOf(round, symbol);
      return cells.length >= least && cells.some(({ col }) => reels.includes(col));
    });

  const payLine = (line: number, pay: number): void => {
    const amount = payWin(round, special, reels.length, pay);
    round.spinWin += amount;
    round.wins?.push({
      type: 'line',
      symbol: idOf(round, special),
      cells: reels.map((col) => ({ col, row: lines[line]?.[col] ?? 0 })),
      amount,
      line,
      ...lastFactors(round),
    });
  };

  return {
    featureOpened() {
      if (round.feature !== FEATURE) return;
      const choice = drawIndex(table, round.random);
      special = choices[choice]?.symbol ?? 0;
      round.ledger?.count('specialChosen', choice);
      round.events?.push({ type: 'specialChosen', symbol: idOf(round, special) });
    },
    boardSpent() {
      if (round.feature !== FEATURE || round.counts[special] === 0) return;
      reels.length = 0;
      for (let cell = board.indexOf(special); cell >= 0; ) {
        const col = Math.floor(cell / rows);
        reels.push(col);
        cell = board.indexOf(special, (col + 1) * rows);
      }
      const pay = round.pays[special * round.payStride + reels.length] ?? 0;
      if (pay === 0) return;
      round.tally.specialSpreads++;
      round.ledger?.count('specialReels', reels.length);
      round.events?.push({
        type: 'specialSpreads',
        symbol: idOf(round, special),
        cells: positionsOf(round, special),
        reels: [...reels],
      });
      for (let line = 0; line < lines.length; line++) payLine(line, pay);
      recordWins(round);
      if (round.events && hidesCounted()) round.events.push({ type: 'specialWithdraws', reels: [...reels] });
    },
  };
}

export default defineRules({
  name: 'specialSymbol',
  // Before wilds that have expanded uncover their reels.
  order: 25,
  isUsed: (math) => weightsOf(math) !== undefined,
  start,
  events,
  counters: ['specialSpreads'],
  scenarios: () => ({ 'special-symbol': (round) => round.specialSpreads > 0 }),
  publicPart: { schema: publicSchema, of: (math) => ({ symbols: choicesOf(math).map(({ id }) => id) }) },
  shortcuts: {
    leastCounts(math) {
      const table = paytable(math);
      return choicesOf(math).map(({ id, symbol }) => [id, table[symbol]?.pays[0]?.count ?? 1]);
    },
    spinWin: 'untouched',
  },
});
