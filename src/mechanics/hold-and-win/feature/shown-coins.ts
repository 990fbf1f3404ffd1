import type { Coin } from '../cycle/coins.ts';
import { changedCoins, type Grid } from '../cycle/grid.ts';
import { ACTING_COINS, type PlacedCoin, type ShownCoin } from '../events.ts';

/** A coin as events carry it. */
export function shownCoin(coin: Coin): ShownCoin {
  if (coin.kind !== 'cash') return { ...coin };
  return {
    kind: ACTING_COINS.find((kind) => kind === coin.role) ?? 'cash',
    value: Math.min(coin.value, Number.MAX_SAFE_INTEGER),
  };
}

export function shownChanges(before: Grid, after: Grid): PlacedCoin[] {
  return changedCoins(before, after).map(({ col, row, coin }) => ({ col, row, coin: shownCoin(coin) }));
}
