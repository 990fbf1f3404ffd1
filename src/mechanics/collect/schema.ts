import { type Fault, fields, LIMITS, type MathFile, usesMechanic, z } from '../../mechanic/index.ts';
import { FEATURE, settingsOf } from './settings.ts';

const { count, factor, symbolId, weightsBy, withStarter } = fields;

/** A longer trail would not fit the stage, or could outrun the limit on free spins. */
const MOST = { every: 12, steps: 20, spins: 100 };
const SOME_VALUES = '{ 1: 6, 2: 3, 5: 1 }';

const isValue = (key: string): boolean =>
  /^\d+(\.\d\d?)?$/.test(key) && Number(key) > 0 && Number(key) <= LIMITS.multiple;
const values = weightsBy(
  z
    .string()
    .refine(isValue, `expected total bets from 0.01 to ${LIMITS.multiple}, with at most two decimals`),
);

const step = z.strictObject({
  spins: withStarter(count.max(MOST.spins), '10').optional(),
  multiplier: withStarter(factor, '2').optional(),
});

const trail = z.strictObject({
  every: count.max(MOST.every),
  steps: z
    .array(withStarter(step, '{ spins: 10 }', 'step'))
    .min(1)
    .max(MOST.steps),
});

export const settings = withStarter(
  z.strictObject({
    symbol: symbolId,
    collector: symbolId,
    values,
    freeValues: withStarter(values, SOME_VALUES).optional(),
    freeSpinsOnly: z.boolean().optional(),
    trail: withStarter(trail, 'every: 4\nsteps:\n  - { spins: 10, multiplier: 2 }').optional(),
  }),
  `symbol: ""\ncollector: ""\nvalues: ${SOME_VALUES}`,
);

export type CollectMath = z.infer<typeof settings>;

declare module '../../mechanic/rules.ts' {
  interface Features {
    collect?: CollectMath | undefined;
  }
}

export const PATH = ['features', 'collect'];

function* collectorFaults({ symbols }: MathFile, { symbol, collector }: CollectMath): Generator<Fault> {
  const path = [...PATH, 'collector'];
  if (!Object.hasOwn(symbols, collector))
    yield { path, cause: `unknown symbol "${collector}". This game has ${Object.keys(symbols).join(', ')}` };
  else if (collector === symbol)
    yield { path, cause: `${symbol} is the cash symbol. Name another to collect it` };
  else if (Object.hasOwn(symbols[collector] ?? {}, 'mystery'))
    yield { path, cause: `${collector} turns into another symbol, so it would never collect. Name another` };
}

function* trailFaults({ trail }: CollectMath): Generator<Fault> {
  let before = 1;
  for (const [index, { spins, multiplier }] of (trail?.steps ?? []).entries()) {
    const path = [...PATH, 'trail', 'steps', String(index)];
    if (!spins && !multiplier)
      yield { path, cause: 'gives nothing. Give it "spins", a "multiplier" or both' };
    if (multiplier === undefined) continue;
    if (multiplier <= before) {
      const cause = `must be above ${before}, the multiplier before this step. Leave it out to keep that one`;
      yield { path: [...path, 'multiplier'], cause };
    }
    before = multiplier;
  }
}

export function* faults(math: MathFile): Generator<Fault> {
  const own = settingsOf(math);
  yield* collectorFaults(math, own);
  yield* trailFaults(own);
  if (usesMechanic(math, FEATURE)) return;
  for (const key of ['freeValues', 'freeSpinsOnly', 'trail'] as const) {
    if (own[key])
      yield { path: [...PATH, key], cause: `needs free spins. Add features.${FEATURE}, or remove it` };
  }
}
