import {
  defineMechanic,
  type Fault,
  type GameMath,
  type MathFile,
  type Strips,
} from '../../mechanic/index.ts';
import { algebra } from './algebra.ts';
import rules from './rules.ts';
import { WAYS } from './sounds.ts';

export type * from './rules.ts';

/** The longest run of reels from the left that can pay as this symbol. */
function longestRun({ symbols }: GameMath, strips: Strips, id: string): number {
  const fits = (stop: string): boolean =>
    stop === id || (!symbols[id]?.scatter && symbols[stop]?.wild === true);
  const gap = strips.findIndex((strip) => !strip.some(fits));
  const run = gap < 0 ? strips : strips.slice(0, gap);
  return run.some((strip) => strip.includes(id)) ? run.length : 0;
}

function* faults({ symbols }: MathFile): Generator<Fault> {
  for (const [id, { wild, pays }] of Object.entries(symbols)) {
    if (!wild || !pays) continue;
    yield {
      path: ['symbols', id, 'pays'],
      cause: 'with "pay: ways", a wild has no pays of its own. Remove them',
    };
  }
}

export default defineMechanic({
  ...rules,
  title: 'Ways wins',
  evaluator: {
    mostCount: ({ board }) => board.reels,
    reach: longestRun,
    adopt: (math) => [...faults(math)].map(({ path }) => ({ path: path.map(String) })),
    paysNote:
      'Pays are in credits, for one way; beside each is what the player sees. Scatter pays are times the bet.',
    outOfReach: (id, most) => ({
      where: ' on reels in a row from the left',
      remedy: `Put ${id} on reel ${most + 1}`,
    }),
  },
  faults,
  algebra,
  cues: [WAYS.name],
});
