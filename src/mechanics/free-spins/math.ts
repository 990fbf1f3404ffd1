import {
  type Algebra,
  countReading,
  defineMechanic,
  type GameMath,
  landedCount,
  paytable,
  type Report,
} from '../../mechanic/index.ts';
import { endlessWarnings, refuseEndless } from './endless.ts';
import rules from './rules.ts';
import { faults, settings, triggers } from './schema.ts';
import { awardsOf, freeSpinFactor, settingsOf, spinsByCount } from './settings.ts';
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

function algebra(math: GameMath, feature: string): Algebra {
  const settings = settingsOf(math);
  const isFree = feature === rules.name;
  const symbol = paytable(math).findIndex(({ id }) => id === settings.symbol);
  const spins = spinsByCount(isFree ? settings.retrigger : settings, math);
  const factor = freeSpinFactor(math);
  return {
    readings: () => [
      countReading(
        (window) => landedCount(window, symbol),
        (count) => ({ spins: spins[count] ?? 0 }),
      ),
    ],
    ...(factor && { winFactor: isFree ? factor : () => 1 }),
  };
}

export default defineMechanic({
  ...rules,
  title: 'Free spins',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings },
  reelSet: 'free',
  triggers,
  faults,
  algebra,
  spinsFeature: (math) => ({ bought: awardsOf(settingsOf(math))[0]?.[1] ?? 0 }),
  checkStrips: refuseEndless,
  urgentWarnings: endlessWarnings,
  report: () => report,
});
