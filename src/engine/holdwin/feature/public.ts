import {
  type CoinTable,
  type EffectMath,
  type HoldAndWinMath,
  isCashKey,
} from '../../config/holdwin-schema.ts';
import { possibleValues } from '../../weights.ts';
import { ladderOf } from './rules.ts';

/** The face-up coins that a draw can give. Values are multiples of the bet. */
export interface PublicCoins {
  values: number[];
  tiers: string[];
}

export interface PublicEffect {
  kind: EffectMath['kind'];
  when: EffectMath['when'];
  value: number;
  targets?: 'all' | 'cash' | 'tiers';
  pick?: number;
  /** A payer's amounts, a multiplier's factors or a spawner's counts. */
  powers: number[];
}

/** Only what can really happen: a mechanic with no weight or no chance is left out. */
export interface PublicHoldAndWin {
  symbol: string;
  count: number;
  respins: number;
  /** Least first. */
  jackpots: { tier: string; value: number }[];
  coins: PublicCoins;
  full_board?: { tier?: string; value: number };
  mystery?: { when: 'landing' | 'end'; shared: boolean; prizes: PublicCoins };
  effects: PublicEffect[];
  cell_factors?: { values: number[]; combine: 'add' | 'multiply' | 'replace' };
  extra_spins?: number;
  expansions: { coins: number; edge: 'top' | 'bottom' }[];
}

function powersOf(effect: EffectMath): number[] {
  if (effect.kind === 'payer') return possibleValues(effect.amounts);
  if (effect.kind === 'multiplier') return possibleValues(effect.factors);
  return effect.kind === 'spawner' ? possibleValues(effect.counts) : [];
}

export function publicHoldAndWin(hold: HoldAndWinMath): PublicHoldAndWin {
  const { symbol, count, respins, mystery, cellFactors, extraSpins, fullBoardAward: award } = hold;
  const jackpots = ladderOf(hold).map(([tier, value]) => ({ tier, value }));
  const drawn = (tables: readonly CoinTable[]): string[] =>
    tables.flatMap((table) => Object.keys(table).filter((key) => table[key]));
  const faceUp = (keys: readonly string[]): PublicCoins => ({
    values: [...new Set(keys.filter(isCashKey).map(Number))].sort((a, b) => a - b),
    tiers: jackpots.map(({ tier }) => tier).filter((tier) => keys.includes(tier)),
  });
  const landing = drawn([hold.coins.base, hold.coins.respin ?? {}]);
  const effects = (hold.effects ?? []).filter(({ kind }) => landing.includes(kind));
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
    expansions: hold.expansions ?? [],
  };
}
