import { type AddedKeys, type Counted, defineMechanic, type Table, z } from '../../mechanic/index.ts';
import rules, { MOST_TUMBLES, TOO_MANY_TUMBLES } from './rules.ts';
import * as sounds from './sounds.ts';
import { warnings } from './warnings.ts';

export type * from './rules.ts';

declare module '../../mechanic/rules.ts' {
  interface Features {
    tumble?: boolean | AddedKeys | undefined;
  }
}

/** Longer chains are counted with these. */
const LONGEST_CHAIN = 20;

function tables({ isBought, features, lengthRows }: Counted): Table[] {
  const spins = new Map<string, string>();
  if (!isBought) spins.set('baseChains', 'Base spins');
  if (features.length > 0) spins.set('featureChains', features.join(', '));
  return [
    {
      id: 'chains',
      title: 'Tumble chains',
      note: 'How many rounds pass for each spin with that many tumbles.',
      columns: ['Tumbles', ...spins.values()],
      rows: lengthRows(...spins.keys()),
    },
  ];
}

export default defineMechanic({
  ...rules,
  title: 'Tumbles',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: {
    settings: ({ added }) =>
      z.union(
        [z.boolean(), z.strictObject(added)],
        'expected true, false or fields such as { ladder: [1, 2, 3] }',
      ),
  },
  changesBoard: 'refills',
  countRules: () => ({ refills: { most: MOST_TUMBLES, message: TOO_MANY_TUMBLES } }),
  warnings,
  report: () => ({ counters: { baseChains: LONGEST_CHAIN + 1, featureChains: LONGEST_CHAIN + 1 }, tables }),
});
