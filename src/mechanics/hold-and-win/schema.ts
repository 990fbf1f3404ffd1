import { fields, z } from '../../mechanic/index.ts';
import { isCashKey, MOST_RESPINS } from './settings.ts';

const { count, decimal, multiple, symbolId, tierName, weightsBy, wholeKey, withStarter } = fields;

const NOT_A_CHANCE = 'a chance is from 0 to 1. Write 7% as 0.07';
const chance = decimal.min(0, NOT_A_CHANCE).max(1, NOT_A_CHANCE);

const cashKey = z.string().refine(isCashKey, 'expected an amount above 0, with at most two decimals');

/** Weights by cash value, tier name, `mystery` or the kind of an effect. */
const coins = weightsBy(z.string());

const acting = {
  /** Once as it lands, after every respin, or when the cycle is over and face-down coins have turned. */
  when: z.enum(['landing', 'respin', 'end']),
  /** The acting coin's own worth. */
  value: multiple,
};
/** `all` takes in face-down coins. With `pick`, that many are chosen at random. */
const aimed = <const Targets extends string>(...targets: [Targets, ...Targets[]]) => ({
  ...acting,
  targets: z.enum(targets),
  pick: withStarter(count, '3').optional(),
});

const AIMED = 'when: landing, value: 1, targets: cash';
const SOME_COINS = '{ 1: 6, 2: 3, 5: 1 }';

/** `starter` is what the studio puts in, beside the kind. */
const actingCoin = <const Kind extends string, Shape extends z.core.$ZodShape>(
  kind: Kind,
  shape: Shape,
  starter: string,
) => withStarter(z.strictObject({ kind: z.literal(kind), ...shape }), `{ kind: ${kind}, ${starter} }`, kind);

const effect = z.discriminatedUnion('kind', [
  actingCoin('collector', aimed('all', 'cash', 'tiers'), 'when: end, value: 1, targets: all'),
  actingCoin(
    'payer',
    { ...aimed('all', 'cash'), amounts: weightsBy(cashKey) },
    `${AIMED}, amounts: { 1: 3, 2: 1 }`,
  ),
  actingCoin(
    'multiplier',
    { ...aimed('all', 'cash'), factors: weightsBy(wholeKey) },
    `${AIMED}, factors: { 2: 3, 3: 1 }`,
  ),
  actingCoin('upgrader', aimed('all', 'tiers'), 'when: landing, value: 1, targets: tiers'),
  actingCoin(
    'spawner',
    { ...acting, counts: weightsBy(wholeKey), coins },
    'when: landing, value: 1, counts: { 1: 3, 2: 1 }, coins: { 1: 3, 2: 1 }',
  ),
]);

const landedCounts = weightsBy(z.string().regex(/^(0|[1-9]\d?)$/, 'expected a count from 0 to 99'));
const mystery = z.strictObject({ when: z.enum(['landing', 'end']), shared: z.boolean(), prizes: coins });
const cellFactors = z.strictObject({
  chance,
  values: weightsBy(wholeKey),
  combine: z.enum(['add', 'multiply', 'replace']),
});
const extraSpins = z.strictObject({ chance, spins: count.max(MOST_RESPINS) });
const expansion = z.strictObject({ coins: count, edge: z.enum(['top', 'bottom']) });

export const settings = withStarter(
  z.strictObject({
    symbol: symbolId,
    count,
    respins: count.max(MOST_RESPINS),
    landing: z.strictObject({
      chance: withStarter(chance, '0.07').optional(),
      count: withStarter(landedCounts, '{ 0: 6, 1: 3, 2: 1 }').optional(),
    }),
    coins: z.strictObject({ base: coins, respin: withStarter(coins, SOME_COINS).optional() }),
    jackpots: withStarter(z.record(tierName, multiple), '{ MINI: 10, GRAND: 500 }', 'tier').optional(),
    fullBoardAward: withStarter(
      z.union([tierName, multiple], 'expected a tier or an amount'),
      '500',
    ).optional(),
    mystery: withStarter(mystery, `{ when: end, shared: true, prizes: ${SOME_COINS} }`).optional(),
    /** Coins that act at the same time do so in this order. */
    effects: z.array(effect).optional(),
    cellFactors: withStarter(
      cellFactors,
      '{ chance: 0.1, values: { 2: 6, 3: 3, 5: 1 }, combine: add }',
    ).optional(),
    extraSpins: withStarter(extraSpins, '{ chance: 0.05, spins: 1 }').optional(),
    expansions: z.array(withStarter(expansion, '{ coins: 12, edge: bottom }', 'row')).optional(),
  }),
  `symbol: ""\ncount: 6\nrespins: 3\nlanding: { chance: 0.07 }\ncoins:\n  base: ${SOME_COINS}`,
);

declare module '../../mechanic/rules.ts' {
  interface Features {
    holdAndWin?: HoldAndWinMath | undefined;
  }
}

export type HoldAndWinMath = z.infer<typeof settings>;
export type EffectMath = z.infer<typeof effect>;
export type CoinTable = z.infer<typeof coins>;
