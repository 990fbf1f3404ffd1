import {
  defineMechanic,
  type Fault,
  type Finding,
  fields,
  type GameMath,
  inMath,
  type KeysOf,
  type MathFile,
  type Report,
  z,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { ladderOf } from './settings.ts';
import { CLIMB } from './sounds.ts';
import { FLAT, factorAt, isFreeSpinsOnly } from './steps.ts';

export type * from './rules.ts';

const MOST_STEPS = 20;
/** Of a ladder without end, higher steps are reported with the last of these. */
const REPORTED_STEPS = 30;
const PATH = ['features', 'tumble', 'ladder'];

const listed = fields.withStarter(z.array(fields.factor).min(1).max(MOST_STEPS), '[1, 2, 3, 5]', 'step');
const rising = z.strictObject({
  step: fields.factor.optional(),
  keep: z.boolean().optional(),
  freeSpinsOnly: z.boolean().optional(),
});

const keys = {
  ladder: z
    .union(
      [
        fields.asForm(listed, 'Listed steps'),
        fields.asForm(fields.withStarter(rising, '{ step: 1 }'), 'Without end'),
      ],
      'expected a list such as [1, 2, 3, 5], or fields such as { step: 1, keep: true }',
    )
    .optional(),
};

declare module '../../mechanic/rules.ts' {
  interface AddedKeys extends KeysOf<typeof keys> {}
}

function* faults(math: MathFile): Generator<Fault> {
  if (isFreeSpinsOnly(ladderOf(math) ?? FLAT) && !math.features?.freeSpins)
    yield {
      path: [...PATH, 'freeSpinsOnly'],
      cause: 'this game has no free spins. Add them, or remove this key',
    };
}

function* warnings({ features }: GameMath): Generator<Finding> {
  const ladder = typeof features?.tumble === 'object' && features.tumble.ladder;
  if (!ladder || !('keep' in ladder) || !ladder.keep || features?.freeSpins) return;
  yield inMath(
    'unreachable',
    [...PATH, 'keep'],
    'does nothing, since this game has no free spins. Add them, or remove this key',
  );
}

function report(math: GameMath): Report {
  const ladder = ladderOf(math) ?? FLAT;
  const source = 'Added by the ladder';
  if ('steps' in ladder) {
    return {
      source,
      counters: { ladderSteps: ladder.steps.length },
      odds: ladder.steps.map((factor, slot) => [
        `A win on step ${slot + 1} of the ladder (×${factor})`,
        'ladderSteps',
        slot,
      ]),
    };
  }
  return {
    source,
    counters: { ladderSteps: REPORTED_STEPS },
    tables: ({ perRound }) => [
      {
        id: 'ladder',
        title: 'Winning boards by multiplier',
        note: 'How many rounds pass for each board that wins with that multiplier.',
        columns: ['Multiplier', 'Odds'],
        rows: Array.from({ length: REPORTED_STEPS }, (_, slot) => slot)
          .filter((slot) => perRound('ladderSteps', slot).value)
          .map((slot) => [
            `×${factorAt(ladder, slot)}${slot === REPORTED_STEPS - 1 ? ' or more' : ''}`,
            perRound('ladderSteps', slot),
          ]),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Ladder',
  cues: [CLIMB.name],
  schema: { addsTo: { tumble: keys } },
  faults,
  warnings,
  report,
});
