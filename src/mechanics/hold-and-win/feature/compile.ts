import { risingEntries, toAmount, type WeightTable, weightTable } from '../../../mechanic/rules.ts';
import { type Coin, coin, type Jackpots, mystery, tierCoin } from '../cycle/coins.ts';
import type { Land, RespinConfig } from '../cycle/cycle.ts';
import { collector, type Effect, multiplier, payer, spawner, upgrader } from '../cycle/effects.ts';
import { landCoins, landCount } from '../cycle/landing.ts';
import { type Sampler, sampler } from '../cycle/sampler.ts';
import { cashCells, coinCells, randomN, tierCells } from '../cycle/selectors.ts';
import type { CoinTable, EffectMath, HoldAndWinMath } from '../schema.ts';
import { ladderOf } from '../settings.ts';

export interface Actor {
  readonly kind: EffectMath['kind'];
  readonly when: EffectMath['when'];
  /** Its effect at each strength: a payer's amount, a multiplier's factor or a spawner's count. */
  readonly acts: Sampler<{ power?: number; effect: Effect }>;
}

/** A game's hold-and-win config as the library's own parts. Amounts are in the game's unit. */
export interface CycleRules {
  readonly symbol: number;
  readonly count: number;
  readonly config: RespinConfig;
  readonly jackpots: Jackpots;
  readonly baseCoins: Sampler<Coin>;
  /** The same draw as `baseCoins`, as an index, so that a base spin allocates nothing. */
  readonly baseWeights: WeightTable;
  readonly land: Land;
  readonly mystery: { when: 'landing' | 'end'; shared: boolean; prizes: Sampler<Coin> } | undefined;
  readonly actors: readonly Actor[];
  /** If not, only the coins that have just landed can act before the end. */
  readonly actsEveryRespin: boolean;
  readonly cellFactors:
    | (Omit<NonNullable<HoldAndWinMath['cellFactors']>, 'values'> & { values: Sampler<number> })
    | undefined;
  readonly extraSpins: HoldAndWinMath['extraSpins'];
  readonly expansions: NonNullable<HoldAndWinMath['expansions']>;
}

export function byNumber<Item>(
  table: Readonly<Record<string, number>>,
  item: (key: number) => Item,
): Sampler<Item> {
  return sampler(risingEntries(table).map(([key, weight]) => ({ item: item(key), weight })));
}

export function coinsOf(
  table: CoinTable,
  { effects, jackpots = {} }: HoldAndWinMath,
  unit: number,
): Sampler<Coin> {
  const coinOf = (key: string): Coin => {
    const effect = effects?.find(({ kind }) => kind === key);
    if (effect) return coin(toAmount(effect.value, unit), key);
    if (key === 'mystery') return mystery();
    return Object.hasOwn(jackpots, key) ? tierCoin(key) : coin(toAmount(Number(key), unit));
  };
  // Sorted, so that a file's key order never changes a round.
  const entries = Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
  return sampler(entries.map(([key, weight]) => ({ item: coinOf(key), weight })));
}

function actsOf(math: EffectMath, settings: HoldAndWinMath, jackpots: Jackpots, unit: number): Actor['acts'] {
  if (math.kind === 'spawner') {
    const coins = coinsOf(math.coins, settings, unit);
    return byNumber(math.counts, (power) => ({ power, effect: spawner(power, coins) }));
  }
  const among = { all: coinCells, cash: cashCells, tiers: tierCells }[math.targets]();
  const targets = math.pick ? randomN(math.pick, among) : among;
  const always = (effect: Effect): Actor['acts'] => sampler([{ item: { effect }, weight: 1 }]);
  switch (math.kind) {
    case 'collector':
      return always(collector(targets, jackpots));
    case 'upgrader':
      return always(upgrader(targets, Object.keys(jackpots)));
    case 'payer':
      return byNumber(math.amounts, (amount) => ({
        power: toAmount(amount, unit),
        effect: payer(toAmount(amount, unit), targets),
      }));
    case 'multiplier':
      return byNumber(math.factors, (power) => ({ power, effect: multiplier(power, targets) }));
  }
}

export function compileCycle(settings: HoldAndWinMath, symbol: number, unit: number): CycleRules {
  const {
    count,
    respins,
    fullBoardAward: award,
    landing,
    cellFactors,
    extraSpins,
    expansions = [],
  } = settings;
  const jackpots = Object.fromEntries(
    ladderOf(settings).map(([tier, multiple]) => [tier, toAmount(multiple, unit)]),
  );
  const baseCoins = coinsOf(settings.coins.base, settings, unit);
  const coins = coinsOf(settings.coins.respin ?? settings.coins.base, settings, unit);
  const counts = landing.count && byNumber(landing.count, (each) => each);
  return {
    symbol,
    count,
    config: { respins, fullBoardAward: typeof award === 'number' ? toAmount(award, unit) : award },
    jackpots,
    baseCoins,
    baseWeights: weightTable(baseCoins.entries.map(({ weight }) => weight)),
    land: (grid, next) =>
      counts ? landCount(grid, counts, coins, next) : landCoins(grid, landing.chance ?? 0, coins, next),
    mystery: settings.mystery && {
      ...settings.mystery,
      prizes: coinsOf(settings.mystery.prizes, settings, unit),
    },
    actors: (settings.effects ?? []).map((math) => ({
      kind: math.kind,
      when: math.when,
      acts: actsOf(math, settings, jackpots, unit),
    })),
    actsEveryRespin: settings.effects?.some(({ when }) => when === 'respin') ?? false,
    cellFactors: cellFactors && { ...cellFactors, values: byNumber(cellFactors.values, (each) => each) },
    extraSpins,
    expansions,
  };
}
