import {
  defineRules,
  type GameMath,
  type Hooks,
  type RoundState,
  risingEntries,
  type Scenario,
  weightTable,
} from '../../mechanic/rules.ts';

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    variable_ways?: true | undefined;
  }
  interface Counters {
    /** The most cells that a spin of the round had. */
    mostCells: number;
  }
}

function start(round: RoundState, { board }: GameMath): Hooks {
  const entries = risingEntries(board.weights ?? {});
  const choices = Int32Array.from(entries, ([height]) => height);
  const { ceilings, total } = weightTable(entries.map(([, weight]) => weight));
  const { heights, tally } = round;
  return {
    stopsDrawn() {
      let cells = 0;
      for (let col = 0; col < heights.length; col++) {
        // As `drawIndex`, but with no branch: the processor could not predict one for each reel.
        const ticket = round.random.below(total);
        let index = 0;
        for (let each = 0; each < ceilings.length; each++) index += Number(ticket >= (ceilings[each] ?? 0));
        const height = choices[index] ?? 0;
        heights[col] = height;
        cells += height;
        round.ledger?.count('reelHeights', height);
      }
      tally.mostCells = Math.max(tally.mostCells, cells);
    },
  };
}

/** A board counts as tall from this share of the way between the mean board and the tallest. */
const TALL = 0.5;

function scenarios({ board }: GameMath): Record<string, Scenario> {
  const entries = risingEntries(board.weights ?? {});
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  const mean = entries.reduce((sum, [height, weight]) => sum + (height * weight) / total, 0);
  const least = Math.floor(board.reels * (mean + TALL * (board.rows - mean)));
  return { 'tall-reels': (round) => round.mostCells >= least && !round.feature };
}

export default defineRules({
  name: 'variableWays',
  // Before any other hook looks at the heights.
  order: 1,
  isUsed: ({ board }) => board.weights !== undefined,
  start,
  counters: ['mostCells'],
  scenarios,
  shortcuts: { leastCounts: () => [], countsOnly: true, spinWin: 'adds' },
});
