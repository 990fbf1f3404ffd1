import * as z from 'zod/mini';
import { possibleValues, wire } from '../../mechanic/rules.ts';
import { ACTING_COINS } from './events.ts';
import type { CoinTable, EffectMath, HoldAndWinMath } from './schema.ts';
import { isCashKey, ladderOf, MOST_RESPINS } from './settings.ts';

const { whole, amount } = wire;
const amounts = z.array(amount);

/** The face-up coins that a draw can give. Values are multiples of the bet. */
const coins = z.object({ values: amounts, tiers: z.array(z.string()) });

const effectSchema = z.object({
  kind: z.enum(ACTING_COINS),
  when: z.enum(['landing', 'respin', 'end']),
  value: amount,
  targets: z.optional(z.enum(['all', 'cash', 'tiers'])),
  pick: z.optional(whole),
  /** A payer's amounts, a multiplier's factors or a spawner's counts. */
  powers: amounts,
});

/** Only what can really happen: a part with no weight or no chance is left out. */
export const publicSchema = z.object({
  symbol: z.string(),
  count: whole,
  respins: z.int().check(z.positive(), z.lte(MOST_RESPINS)),
  /** Least first. */
  jackpots: z.array(z.object({ tier: z.string(), value: amount })),
  coins,
  full_board: z.optional(z.object({ tier: z.optional(z.string()), value: amount })),
  mystery: z.optional(z.object({ when: z.enum(['landing', 'end']), shared: z.boolean(), prizes: coins })),
  effects: z.array(effectSchema),
  cell_factors: z.optional(z.object({ values: amounts, combine: z.enum(['add', 'multiply', 'replace']) })),
  extra_spins: z.optional(whole),
  expansions: z.array(z.object({ coins: whole, edge: z.enum(['top', 'bottom']) })),
});

export type PublicCoins = z.infer<typeof coins>;
export type PublicEffect = z.infer<typeof effectSchema>;
export type PublicHoldAndWin = z.infer<typeof publicSchema>;

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    hold_and_win?: PublicHoldAndWin | undefined;
  }
}

function powersOf(effect: EffectMath): number[] {
  if (effect.kind === 'payer') return possibleValues(effect.amounts);
  if (effect.kind === 'multiplier') return possibleValues(effect.factors);
  return effect.kind === 'spawner' ? possibleValues(effect.counts) : [];
}

export function publicHoldAndWin(settings: HoldAndWinMath): PublicHoldAndWin {
  const { symbol, count, respins, mystery, cellFactors, extraSpins, fullBoardAward: award } = settings;
  const jackpots = ladderOf(settings).map(([tier, value]) => ({ tier, value }));
  const drawn = (tables: readonly CoinTable[]): string[] =>
    tables.flatMap((table) => Object.keys(table).filter((key) => table[key]));
  const faceUp = (keys: readonly string[]): PublicCoins => ({
    values: [...new Set(keys.filter(isCashKey).map(Number))].sort((a, b) => a - b),
    tiers: jackpots.map(({ tier }) => tier).filter((tier) => keys.includes(tier)),
  });
  const landing = drawn([settings.coins.base, settings.coins.respin ?? {}]);
  const effects = (settings.effects ?? []).filter(({ kind }) => landing.includes(kind));
  const arriving = [
    ...landing,
    ...drawn(effects.flatMap((effect) => (effect.kind === 'spawner' ? [effect.coins] : []))),
  ];

  return {
    symbol,
    count,
    respins,
    jackpots,
    coins: faceUp(arriving),
    ...(award !== undefined && {
      full_board: typeof award === 'number' ? { value: award } : jackpots.find(({ tier }) => tier === award),
    }),
    ...(mystery &&
      arriving.includes('mystery') && { mystery: { ...mystery, prizes: faceUp(drawn([mystery.prizes])) } }),
    effects: effects.map((effect) => ({
      kind: effect.kind,
      when: effect.when,
      value: effect.value,
      ...(effect.kind !== 'spawner' && {
        targets: effect.targets,
        ...(effect.pick && { pick: effect.pick }),
      }),
      powers: powersOf(effect),
    })),
    ...(cellFactors?.chance && {
      cell_factors: { values: possibleValues(cellFactors.values), combine: cellFactors.combine },
    }),
    ...(extraSpins?.chance && { extra_spins: extraSpins.spins }),
    expansions: settings.expansions ?? [],
  };
}
