import {
  cellsOf,
  defineMechanic,
  type Fault,
  type GameMath,
  heightsOf,
  type MathFile,
  type Report,
  type Strips,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { CLUSTER } from './sounds.ts';

export type * from './rules.ts';

/** No cluster crosses a reel that has neither the symbol nor a wild, so it fills at most the largest run between those. */
function largestCluster({ symbols, board }: GameMath, strips: Strips, id: string): number {
  const fits = (stop: string): boolean =>
    stop === id || (!symbols[id]?.scatter && symbols[stop]?.wild === true);
  let [run, largest] = [0, 0];
  for (const [reel, height] of heightsOf(board).entries()) {
    run = strips[reel]?.some(fits) ? run + height : 0;
    largest = Math.max(largest, run);
  }
  return strips.some((strip) => strip.includes(id)) ? largest : 0;
}

function* wildFaults({ symbols }: MathFile): Generator<Fault> {
  for (const [id, { wild, pays }] of Object.entries(symbols)) {
    if (!wild || !pays) continue;
    yield {
      path: ['symbols', id, 'pays'],
      cause:
        'with "pay: clusters", a wild has no pays of its own, since wilds alone are no cluster. Remove them',
    };
  }
}

function* faults(math: MathFile): Generator<Fault> {
  yield* wildFaults(math);
  if (!math.board.weights) return;
  yield {
    path: ['board', 'rows'],
    cause:
      'clusters need rows that stand level from reel to reel, so heights cannot be drawn. Give a number or a list, or use "pay: ways"',
  };
}

function report({ board }: GameMath): Report {
  return {
    counters: { clusterSizes: cellsOf(board) + 1 },
    tables: ({ lengthRows }) => [
      {
        id: 'clusters',
        title: 'Wins by size of cluster',
        note: 'How many rounds pass for each winning cluster of that size.',
        columns: ['Size', 'Frequency'],
        rows: lengthRows('clusterSizes'),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Cluster wins',
  evaluator: {
    mostCount: ({ board }) => cellsOf(board),
    reach: largestCluster,
    adopt: (math) => [...wildFaults(math)].map(({ path }) => ({ path: path.map(String) })),
    outOfReach: (id) => ({ where: ' in one cluster', remedy: `Put ${id} on more reels in a row` }),
  },
  faults,
  report,
  cues: [CLUSTER.name],
});
