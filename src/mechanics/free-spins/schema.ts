import {
  type AddedKeys,
  type Fault,
  fields,
  type MathFile,
  type SettingsParts,
  startsOf,
  type Trigger,
  usesMechanic,
  z,
} from '../../mechanic/index.ts';
import { type Award, awardsOf, MOST_FREE_SPINS, settingsOf } from './settings.ts';

const spins = fields.count.max(MOST_FREE_SPINS);

const award = {
  count: fields.count.optional(),
  spins: fields.numberOrTable(
    spins,
    z.record(fields.wholeKey, spins).meta({ keyedBy: 'count', label: 'count' }),
  ),
};

function keysWith(symbol: SettingsParts['symbol']) {
  return {
    symbol: fields.symbolId.optional(),
    ...award,
    retrigger: fields.withStarter(z.strictObject(award), '{ count: 3, spins: 5 }').optional(),
    runningMultiplier: z.boolean().optional(),
    multiplier: fields.withStarter(fields.factor, '3').optional(),
    unmultiplied: z.record(fields.symbolId, fields.count).optional(),
    symbols: z.record(fields.symbolId, symbol).optional(),
  };
}

export function settings({ added, symbol }: SettingsParts): z.ZodType {
  return fields.withStarter(
    z.strictObject({ ...keysWith(symbol), ...added }),
    'symbol: ""\ncount: 3\nspins: 10',
  );
}

export type FreeSpinsMath = z.infer<z.ZodObject<ReturnType<typeof keysWith>>> & AddedKeys;

declare module '../../mechanic/rules.ts' {
  interface Features {
    freeSpins?: FreeSpinsMath | undefined;
  }
}

const PATH = ['features', 'freeSpins'];

function triggersFor(symbol: string, award: Award, path: string[], reelSet: string): Trigger[] {
  return awardsOf(award).map(([count]) => ({
    symbol,
    count,
    path: typeof award.spins === 'number' ? [...path, 'count'] : [...path, 'spins', String(count)],
    reelSet,
  }));
}

export function triggers(math: MathFile): Trigger[] {
  const { symbol, retrigger, ...award } = settingsOf(math);
  if (symbol === undefined) return [];
  return [
    ...triggersFor(symbol, award, PATH, 'base'),
    ...(retrigger ? triggersFor(symbol, retrigger, [...PATH, 'retrigger'], 'free') : []),
  ];
}

function* awardFaults({ count, spins }: Award, path: string[]): Generator<Fault> {
  if (typeof spins === 'number') {
    if (count === undefined) yield { path: [...path, 'count'], cause: 'missing' };
  } else if (count !== undefined) {
    yield { path: [...path, 'count'], cause: 'is not needed where "spins" is a table by count. Remove it' };
  } else if (Object.keys(spins).length === 0) {
    yield { path: [...path, 'spins'], cause: 'lists no count' };
  }
}

export function* faults(math: MathFile): Generator<Fault> {
  const settings = settingsOf(math);
  const hasTrigger = settings.count !== undefined || typeof settings.spins !== 'number';
  const isCounted = hasTrigger || settings.retrigger !== undefined;
  if (hasTrigger) yield* awardFaults(settings, PATH);
  else if (!startsOf(math).some(({ feature }) => feature === 'freeSpins')) {
    yield {
      path: [...PATH, 'count'],
      cause: 'missing. Free spins need a "symbol" and a "count", unless a prize or a bet mode starts them',
    };
  } else if (settings.symbol !== undefined && !isCounted) {
    yield {
      path: [...PATH, 'symbol'],
      cause: 'does nothing without a "count" or a "retrigger". Add one, or remove it',
    };
  }
  if (isCounted && settings.symbol === undefined) yield { path: [...PATH, 'symbol'], cause: 'missing' };
  if (settings.retrigger) yield* awardFaults(settings.retrigger, [...PATH, 'retrigger']);
  if (settings.runningMultiplier && !usesMechanic(math, 'multipliers')) {
    yield { path: [...PATH, 'runningMultiplier'], cause: 'needs the multipliers feature' };
  }
  if (settings.unmultiplied && !settings.multiplier) {
    yield { path: [...PATH, 'unmultiplied'], cause: 'needs a "multiplier" to escape' };
  }
  for (const key of ['unmultiplied', 'symbols'] as const) {
    for (const id of Object.keys(settings[key] ?? {}).filter((each) => !Object.hasOwn(math.symbols, each))) {
      yield {
        path: [...PATH, key, id],
        cause: `unknown symbol "${id}". This game has ${Object.keys(math.symbols).join(', ')}`,
      };
    }
  }
}
