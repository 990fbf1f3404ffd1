import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { paytable, unitOf } from '../../engine/paytable.ts';
import { featureOf, tableFeatureOf } from './methods.ts';
import { meanAward, mergedWins, type RoundFigures, sumOf, type WinMean } from './spin.ts';
import { spinsPerRound, uncappedMean } from './spread.ts';

// Every RTP here is a fraction of the mode's cost, and every rate is for one round.

/** One kind of win. `feature` is `base` or the name of a mechanic, and a side win is one such as a scatter's. */
export interface CombinationShare {
  symbol: string;
  count: number;
  isSide: boolean;
  feature: string;
  rtp: number;
  hits: number;
}

/** All that follows from means alone. None of it knows of the cap. */
export interface Means {
  rtp: number;
  /** The chance of any feature. */
  featureRate: number;
  /** The chance of each number of spins that the trigger can give. */
  triggers: { spins: number; rate: number }[];
  /** On average, with retriggers. Null without a feature. */
  spinsPerFeature: number | null;
  byFeature: Record<string, number>;
  /** Best paid first. What a plug-in adds to a whole spin is in no symbol's share. */
  bySymbol: Record<string, number>;
  combinations: CombinationShare[];
}

/** What the cap takes off the RTP. `exact` means known to far more decimals than are shown. */
export type CapCost =
  | { method: 'exact'; value: number }
  | { method: 'simulated'; value: number; margin: number }
  | { method: 'bound'; atMost: number };

/** A mode's exact figures. One that could not be made exact is null. `maxWin` is in bets. */
export interface Solution extends Omit<Means, 'rtp'> {
  method: 'algebra' | 'enumeration';
  mode: Mode;
  /** The combinations of the base strips' stops. */
  states: number;
  /** Always exact. It is that of the game as it is played if `rtpIncludesCap`, and otherwise `uncappedRtp`. */
  rtp: number;
  rtpIncludesCap: boolean;
  /** Null, with `capCost`, where the cap ends tumbles that would have gone on. */
  uncappedRtp: number | null;
  capCost: CapCost | null;
  sigma: number | null;
  hitRate: number | null;
  maxWin: number | null;
  maxWinRate: number | null;
}

/** What one round of a mode costs, as an amount. */
export function stakeOf(math: GameMath, mode: Mode): number {
  return checkMode(math, mode).cost * unitOf(math);
}

export function meansOf(math: GameMath, mode: Mode, round: RoundFigures): Means {
  const { opening, featureSpins, table } = round;
  const stake = stakeOf(math, mode);
  const ids = paytable(math).map(({ id }) => id);
  const name = featureOf(math)?.name;
  const played = spinsPerRound(round);
  const inFeature = featureSpins.flatMap(({ spin }, kind) =>
    spin.wins.map((win) => ({
      ...win,
      amount: win.amount * (played[kind] ?? 0),
      hits: win.hits * (played[kind] ?? 0),
    })),
  );
  const shares = (wins: readonly WinMean[], feature: string): CombinationShare[] =>
    mergedWins(wins)
      .filter(({ hits }) => hits > 0)
      .sort((a, b) => a.symbol - b.symbol || Number(a.isSide) - Number(b.isSide) || a.count - b.count)
      .map(({ symbol, count, isSide, amount, hits }) => ({
        symbol: ids[symbol] ?? '',
        count,
        isSide,
        feature,
        rtp: amount / stake,
        hits,
      }));
  const drawn = (table?.mean ? (tableFeatureOf(math)?.triggers?.(math) ?? []) : [])
    .slice(0, 1)
    .map(({ symbol, count }) => ({
      symbol: ids.indexOf(symbol),
      count,
      isSide: true,
      amount: table?.mean ?? 0,
      hits: table?.rate ?? 0,
    }));
  const combinations = [
    ...shares(opening.wins, 'base'),
    ...shares(drawn, table?.name ?? ''),
    ...shares(inFeature, name ?? ''),
  ];
  const triggers = [...opening.awards]
    .filter(([spins]) => spins > 0)
    .map(([spins, rate]) => ({ spins, rate }))
    .sort((a, b) => a.spins - b.spins);
  const spinsRate = sumOf(triggers, ({ rate }) => rate);
  const mean = uncappedMean(round);
  return {
    rtp: mean / stake,
    featureRate: spinsRate + (table?.rateAlone ?? 0),
    triggers,
    spinsPerFeature: meanAward(opening) > 0 ? sumOf(played, (spins) => spins) / spinsRate : null,
    byFeature: {
      base: (opening.mean - (table?.mean ?? 0)) / stake,
      ...(table && { [table.name]: table.mean / stake }),
      ...(name && { [name]: (mean - opening.mean) / stake }),
    },
    bySymbol: Object.fromEntries(
      ids.map((id) => [id, sumOf(combinations, ({ symbol, rtp }) => (symbol === id ? rtp : 0))]),
    ),
    combinations,
  };
}
