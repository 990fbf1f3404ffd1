import { type Fault, fields, type MathFile, type Trigger, usesMechanic, z } from '../../mechanic/index.ts';
import { MOST_FREE_SPINS, settingsOf } from './rules.ts';

const award = { count: fields.count, spins: fields.count.max(MOST_FREE_SPINS) };

export const settings = fields.withStarter(
  z.strictObject({
    symbol: fields.symbolId,
    ...award,
    retrigger: fields.withStarter(z.strictObject(award), '{ count: 3, spins: 5 }').optional(),
    runningMultiplier: z.boolean().optional(),
  }),
  'symbol: ""\ncount: 3\nspins: 10',
);

export type FreeSpinsMath = z.infer<typeof settings>;

declare module '../../mechanic/rules.ts' {
  interface Features {
    freeSpins?: FreeSpinsMath | undefined;
  }
}

const PATH = ['features', 'freeSpins'];

export function triggers(math: MathFile): Trigger[] {
  const { symbol, count, retrigger } = settingsOf(math);
  return [
    { symbol, count, path: [...PATH, 'count'], reelSet: 'base' },
    ...(retrigger
      ? [{ symbol, count: retrigger.count, path: [...PATH, 'retrigger', 'count'], reelSet: 'free' }]
      : []),
  ];
}

export function* faults(math: MathFile): Generator<Fault> {
  if (settingsOf(math).runningMultiplier && !usesMechanic(math, 'multipliers')) {
    yield { path: [...PATH, 'runningMultiplier'], cause: 'needs the multipliers feature' };
  }
}
