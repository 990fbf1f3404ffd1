import {
  defineMechanic,
  type Fault,
  type GameMath,
  type MathFile,
  type Report,
  type Strips,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { CLUSTER } from './sounds.ts';

export type * from './rules.ts';

/** No cluster crosses a reel that has neither the symbol nor a wild, so it fills at most the widest run between those. */
function largestCluster({ symbols, board }: GameMath, strips: Strips, id: string): number {
  const fits = (stop: string): boolean =>
    stop === id || (!symbols[id]?.scatter && symbols[stop]?.wild === true);
  let [run, widest] = [0, 0];
  for (const strip of strips) {
    run = strip.some(fits) ? run + 1 : 0;
    widest = Math.max(widest, run);
  }
  return strips.some((strip) => strip.includes(id)) ? widest * board.rows : 0;
}

function* faults({ symbols }: MathFile): Generator<Fault> {
  for (const [id, { wild, pays }] of Object.entries(symbols)) {
    if (!wild || !pays) continue;
    yield {
      path: ['symbols', id, 'pays'],
      cause:
        'with "pay: clusters", a wild has no pays of its own, since wilds alone are no cluster. Remove them',
    };
  }
}

function report({ board }: GameMath): Report {
  return {
    counters: { clusterSizes: board.reels * board.rows + 1 },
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
    mostCount: ({ board }) => board.reels * board.rows,
    reach: largestCluster,
    adopt: (math) => [...faults(math)].map(({ path }) => ({ path: path.map(String) })),
    outOfReach: (id) => ({ where: ' in one cluster', remedy: `Put ${id} on more reels in a row` }),
  },
  faults,
  report,
  cues: [CLUSTER.name],
});
