import {
  defineMechanic,
  type Fault,
  type GameMath,
  type MathFile,
  type Report,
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

/** Slot n counts the wins of 2 to the n ways, up to twice that. */
const BANDS = 11;

function bandOf(slot: number): string {
  if (slot === BANDS - 1) return `${2 ** slot} or more`;
  return slot === 0 ? '1' : `${2 ** slot} to ${2 ** (slot + 1) - 1}`;
}

function report(): Report {
  return {
    counters: { ways: BANDS },
    tables: ({ perRound }) => [
      {
        id: 'ways',
        title: 'Wins by number of ways',
        columns: ['Ways', 'Wins per round', 'Frequency'],
        rows: Array.from({ length: BANDS }, (_, slot) => slot)
          .filter((slot) => perRound('ways', slot, 'percent').value)
          .map((slot) => [bandOf(slot), perRound('ways', slot, 'percent'), perRound('ways', slot)]),
      },
    ],
  };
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
  report,
  algebra,
  cues: [WAYS.name],
});
