import {
  type Counted,
  defineMechanic,
  type Finding,
  type GameMath,
  inMath,
  type Mechanic,
  type PublicConfig,
  type Report,
  type SharedPictures,
  type Table,
  usesMechanic,
} from '../../mechanic/index.ts';
import rules from './rules.ts';
import { faults, PATH, settings } from './schema.ts';
import { FEATURE, settingsOf } from './settings.ts';
import * as sounds from './sounds.ts';

export type * from './events.ts';
export type * from './rules.ts';
export type * from './schema.ts';

/** More collectors are counted with these. */
const MOST_COLLECTORS = 10;

function* warnings(math: GameMath): Generator<Finding> {
  // Mystery symbols can bring either of the two without its being on a strip.
  if (usesMechanic(math, 'mystery')) return;
  const { symbol, collector, freeSpinsOnly, trail } = settingsOf(math);
  const { base, free = base, ...others } = math.reels;
  const collecting = freeSpinsOnly ? [free] : [base, free, ...Object.values(others)];
  if (!collecting.some((strips = []) => [symbol, collector].every((id) => strips.flat().includes(id)))) {
    const where = freeSpinsOnly ? 'the strips of free spins' : 'one set of strips';
    const cause = `nothing can be collected. Put both ${symbol} and ${collector} on ${where}`;
    yield inMath('unreachable', [...PATH, 'collector'], cause);
  } else if (trail && !free.flat().includes(collector)) {
    const cause = `never fills, since the strips of free spins have no ${collector}. Put it on them, or remove the trail`;
    yield inMath('unreachable', [...PATH, 'trail'], cause);
  }
}

const prizes: Mechanic['prizes'] = (math) =>
  (['values', 'freeValues'] as const).flatMap((key) =>
    Object.entries(settingsOf(math)[key] ?? {})
      .filter(([, weight]) => weight > 0)
      .map(([value]): [string[], number] => [[...PATH, key, value], Number(value)]),
  );

function collectorsTable(math: GameMath, { isBought, lengthRows }: Counted): Table {
  const spins = new Map<string, string>();
  if (!isBought && !settingsOf(math).freeSpinsOnly) spins.set('baseCollectors', 'Base spins');
  if (usesMechanic(math, FEATURE)) spins.set('freeCollectors', 'Free spins');
  return {
    id: 'collectors',
    title: 'Collectors that pay together',
    note: 'How many rounds pass for each spin in which that many collect cash.',
    columns: ['Collectors', ...spins.values()],
    rows: lengthRows(...spins.keys()),
  };
}

function report(math: GameMath): Report {
  const { steps = [] } = settingsOf(math).trail ?? {};
  return {
    source: 'Collected cash',
    counters: {
      baseCollectors: MOST_COLLECTORS + 1,
      freeCollectors: MOST_COLLECTORS + 1,
      trailSteps: steps.length,
    },
    odds: steps.map((_, slot) => [`Step ${slot + 1} of the collectors' trail`, 'trailSteps', slot]),
    tables: (counted) => [collectorsTable(math, counted)],
  };
}

function sharedPictures({ features: { collect }, symbols, during = {} }: PublicConfig): SharedPictures {
  if (!collect) return {};
  // Where free spins change whether it is wild, the stage tags the plain picture.
  const isWild = [symbols, ...Object.values(during).map((variant) => variant.symbols)].every((all) =>
    all.some(({ id, wild }) => wild && id === collect.collector),
  );
  return { [collect.symbol]: 'coin', [collect.collector]: isWild ? 'wild-collector' : 'collector' };
}

export default defineMechanic({
  ...rules,
  title: 'Cash collector',
  schema: { settings },
  faults,
  warnings,
  prizes,
  report,
  sharedPictures,
  tuning: { keeps: (math) => [settingsOf(math).symbol, settingsOf(math).collector] },
  cues: Object.values(sounds).map(({ name }) => name),
});
