import { type Fault, fields, type MathFile, z } from '../../mechanic/index.ts';
import { settingsOf } from './settings.ts';

const { count, multiple, symbolId, tierName, weight, withStarter } = fields;

/** More segments could not be read on a phone. */
export const MOST_PRIZES = 16;
const MOST_SPINS = 999;

const entry = z.strictObject({
  amount: withStarter(multiple, '10').optional(),
  jackpot: withStarter(tierName, 'GRAND').optional(),
  /** The name of a mechanic. */
  feature: withStarter(z.string(), 'freeSpins').optional(),
  spins: withStarter(count.max(MOST_SPINS), '10').optional(),
  weight,
});

export const settings = withStarter(
  z.strictObject({
    symbol: symbolId,
    count,
    show: z.enum(['wheel', 'pick']).optional(),
    prizes: z.array(withStarter(entry, '{ amount: 10, weight: 1 }', 'prize')),
  }),
  'symbol: ""\ncount: 3\nprizes:\n  - { amount: 5, weight: 6 }\n  - { amount: 20, weight: 3 }\n  - { amount: 100, jackpot: GRAND, weight: 1 }',
);

export type PrizeMath = z.infer<typeof settings>;
export type PrizeEntry = z.infer<typeof entry>;

declare module '../../mechanic/rules.ts' {
  interface Features {
    prize?: PrizeMath | undefined;
  }
}

export const PATH = ['features', 'prize'];
export const TABLE = [...PATH, 'prizes'];

function* entryFaults(
  { amount, jackpot, feature, spins }: PrizeEntry,
  path: Fault['path'],
): Generator<Fault> {
  if (jackpot !== undefined && amount === undefined) {
    yield { path, cause: `needs the "amount" that ${jackpot} pays, in bets` };
  } else if ((amount === undefined) === (feature === undefined)) {
    yield { path, cause: 'needs either an "amount" or a "feature", not both' };
  } else if (spins !== undefined && feature === undefined) {
    yield { path: [...path, 'spins'], cause: 'needs the "feature" that plays them, such as freeSpins' };
  }
}

export function* faults(math: MathFile): Generator<Fault> {
  const { prizes } = settingsOf(math);
  if (prizes.length < 2 || prizes.length > MOST_PRIZES) {
    yield { path: TABLE, cause: `a table has 2 to ${MOST_PRIZES} prizes, not ${prizes.length}` };
  } else if (!fields.isDrawable(prizes.map((each) => each.weight))) {
    yield { path: TABLE, cause: fields.NOT_DRAWABLE };
  }
  for (const [index, each] of prizes.entries()) yield* entryFaults(each, [...TABLE, index]);
}
