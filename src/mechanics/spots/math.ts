import {
  defineMechanic,
  type Fault,
  type Finding,
  fields,
  type GameMath,
  inMath,
  type MathFile,
  type Report,
  usesMechanic,
  z,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { FEATURE, settingsOf } from './settings.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const PATH = ['features', 'spots'];

const settings = z.union(
  [
    z.boolean(),
    z.strictObject({
      start: fields.withStarter(fields.factor, '2').optional(),
      step: fields.withStarter(fields.factor, '1').optional(),
      limit: fields.withStarter(fields.factor, '128').optional(),
      markFirst: fields.withStarter(z.boolean(), 'false').optional(),
      keep: z.boolean().optional(),
      freeSpinsOnly: z.boolean().optional(),
    }),
  ],
  'expected true, false or fields such as { limit: 128, keep: true }',
);

declare module '../../mechanic/rules.ts' {
  interface Features {
    spots?: z.infer<typeof settings> | undefined;
  }
}

function* faults(math: MathFile): Generator<Fault> {
  const given = settingsOf(math);
  if (given.limit < given.start) {
    const cause = `is below the first multiplier, ${given.start}. Raise it, or lower "start"`;
    yield { path: [...PATH, 'limit'], cause };
  }
  if (given.keep && math.board.weights) {
    const cause = 'needs the same cells on every spin, and these reels draw their heights. Remove this';
    yield { path: [...PATH, 'keep'], cause };
  }
  for (const key of ['keep', 'freeSpinsOnly'] as const) {
    if (given[key] && !usesMechanic(math, FEATURE))
      yield {
        path: [...PATH, key],
        cause: 'needs free spins. Add "freeSpins" to the features, or remove this',
      };
  }
}

function* urgentWarnings(math: GameMath): Generator<Finding> {
  if (settingsOf(math).keep || usesMechanic(math, 'tumble')) return;
  yield inMath(
    'unreachable',
    PATH,
    'can never multiply a win, since spots last one spin and a spin has one board. Add "tumble", or free spins and "keep: true"',
  );
}

/** Slot n counts the wins whose spots come to 2 to the n, up to twice that. */
const BANDS = 12;

function bandOf(slot: number): string {
  if (slot === BANDS - 1) return `×${2 ** slot} or more`;
  return slot === 0 ? 'Not multiplied' : `×${2 ** slot} to ×${2 ** (slot + 1) - 1}`;
}

function report(): Report {
  return {
    source: 'Added by multiplier spots',
    counters: { spotFactors: BANDS },
    tables: ({ perRound }) => [
      {
        id: 'spots',
        title: 'Wins by the sum of their spots',
        columns: ['Sum', 'Frequency'],
        rows: Array.from({ length: BANDS }, (_, slot) => slot)
          .filter((slot) => perRound('spotFactors', slot, 'percent').value)
          .map((slot) => [bandOf(slot), perRound('spotFactors', slot)]),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Multiplier spots',
  schema: { settings },
  faults,
  urgentWarnings,
  report,
  art: () => ['spot', 'spot-badge'],
  cues: Object.values(sounds).map(({ name }) => name),
});
