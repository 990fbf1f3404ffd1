import { defineMechanic, fields, type GameMath, type KeysOf, type Report, z } from '../../mechanic/index.ts';
import rules, { stepsOf } from './rules.ts';
import { CLIMB } from './sounds.ts';

export type * from './rules.ts';

const MOST_STEPS = 20;

const keys = {
  ladder: fields
    .withStarter(z.array(fields.factor).min(1).max(MOST_STEPS), '[1, 2, 3, 5]', 'step')
    .optional(),
};

declare module '../../mechanic/rules.ts' {
  interface AddedKeys extends KeysOf<typeof keys> {}
}

function report(math: GameMath): Report {
  const steps = stepsOf(math);
  return {
    source: 'Added by the ladder',
    counters: { ladderSteps: steps.length },
    odds: steps.map((factor, slot) => [
      `A win on step ${slot + 1} of the ladder (×${factor})`,
      'ladderSteps',
      slot,
    ]),
  };
}

export default defineMechanic({
  ...rules,
  title: 'Ladder',
  cues: [CLIMB.name],
  schema: { addsTo: { tumble: keys } },
  report,
});
