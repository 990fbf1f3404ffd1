import { defineMechanic, type Report } from '../../mechanic/index.ts';
import { endlessWarnings, refuseEndless } from './endless.ts';
import rules from './rules.ts';
import { faults, settings, triggers } from './schema.ts';
import * as sounds from './sounds.ts';

export type * from './rules.ts';
export type * from './schema.ts';

/** Longer features are counted with these. */
const LONGEST = 60;

const report: Report = {
  counters: { freeSpins: LONGEST + 1 },
  tables: ({ lengthRows }) => [
    {
      id: 'feature-lengths',
      title: 'Free spins played in a feature',
      columns: ['Free spins', 'Odds'],
      rows: lengthRows('freeSpins'),
    },
  ],
};

export default defineMechanic({
  ...rules,
  title: 'Free spins',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings },
  reelSet: 'free',
  triggers,
  faults,
  checkStrips: refuseEndless,
  urgentWarnings: endlessWarnings,
  report: () => report,
});
