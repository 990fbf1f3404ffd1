import {
  type CountRules,
  defineMechanic,
  type Finding,
  fields,
  type GameMath,
  inMath,
  paytable,
  reelSetsOf,
  z,
} from '../../mechanic/index.ts';
import { factorsOn, multiplierSymbol } from './factors.ts';
import rules from './rules.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';

const values = fields.weightsBy(fields.wholeKey);
const SOME_VALUES = '{ 2: 6, 3: 3, 5: 1 }';

const settings = z.strictObject({
  symbol: fields.symbolId,
  values: z.strictObject({ base: values, free: fields.withStarter(values, SOME_VALUES).optional() }),
});

declare module '../../mechanic/rules.ts' {
  interface Features {
    multipliers?: z.infer<typeof settings> | undefined;
  }
}

function* urgentWarnings(math: GameMath): Generator<Finding> {
  if (!math.features?.multipliers?.values.free || reelSetsOf(math).includes('free')) return;
  const cause = 'is never drawn from, since the game has no free spins. Add features.freeSpins, or remove it';
  yield inMath('unread-field', ['features', 'multipliers', 'values', 'free'], cause);
}

function countRules(math: GameMath, feature: string): CountRules {
  const symbol = paytable(math).findIndex(({ id }) => id === multiplierSymbol(math));
  return { factors: { symbol, ...factorsOn(math, feature === 'freeSpins' ? 'free' : 'base') } };
}

export default defineMechanic({
  ...rules,
  title: 'Multipliers',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings: fields.withStarter(settings, `symbol: ""\nvalues:\n  base: ${SOME_VALUES}`) },
  urgentWarnings,
  countRules,
  report: () => ({ source: 'Added by multipliers' }),
});
