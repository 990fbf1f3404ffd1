import type { Position } from '../../../mechanic/rules.ts';
import { COLLECTED, type Coin, coin, coinValue, type Jackpots, refuseFaceDown } from './coins.ts';
import { coinAt, type Grid, type Placed, withCoins } from './grid.ts';
import type { Next, Sampler } from './sampler.ts';
import { emptyCells, randomN, type Selector } from './selectors.ts';

/** What the coin at `at` does to the board. The game decides when. */
export type Effect = (grid: Grid, at: Position, next: Next) => Grid;

export interface Operation {
  /** What a target becomes. Null leaves it as it is. */
  target(cell: Coin | null, next: Next): Coin | null;
  /** What the source becomes, given the coins that its targets held. */
  source?(cell: Coin | null, taken: readonly Coin[]): Coin;
}

export const TIERS = ['MINI', 'MINOR', 'MAJOR', 'GRAND'] as const;

/** The one mechanism behind every acting coin: a source, a selector and an operation. */
export function effect(select: Selector, operation: Operation): Effect {
  return (grid, at, next) => {
    const own = coinAt(grid, at);
    // An emptied collector that acted would hold cash again, and could be harvested a second time.
    if (own?.kind === 'collected') return grid;
    const changes: Placed[] = [];
    const taken: Coin[] = [];
    for (const { col, row } of select(grid, next, at)) {
      const cell = coinAt(grid, { col, row });
      // A selector from elsewhere may not keep these rules itself.
      const isRepeat = changes.some((change) => change.col === col && change.row === row);
      if (isRepeat || cell?.kind === 'collected' || (col === at.col && row === at.row)) continue;
      const changed = operation.target(cell, next);
      if (changed) changes.push({ col, row, coin: changed });
      if (changed && cell) taken.push(cell);
    }
    if (operation.source && taken.length > 0)
      changes.push({ col: at.col, row: at.row, coin: operation.source(own, taken) });
    return withCoins(grid, changes);
  };
}

/** Keeps its own value, adds its targets', and leaves them emptied. A tier among them needs the table. */
export function collector(targets: Selector, jackpots?: Jackpots): Effect {
  return effect(targets, {
    target: (cell) => cell && COLLECTED,
    source(own, taken) {
      const value = taken.reduce(
        (sum, each) => sum + coinValue(each, jackpots),
        own ? coinValue(own, jackpots) : 0,
      );
      return coin(value, own?.kind === 'cash' ? own.role : undefined);
    },
  });
}

/** Tiers are left alone: a multiple of GRAND is no rung of the ladder. */
function changeCash(caller: string, change: (value: number) => number): Operation {
  return {
    target(cell) {
      if (cell) refuseFaceDown(caller, cell);
      return cell?.kind === 'cash' ? coin(change(cell.value), cell.role) : null;
    },
  };
}

export function payer(amount: number, targets: Selector): Effect {
  return effect(
    targets,
    changeCash('payer', (value) => value + amount),
  );
}

export function multiplier(factor: number, targets: Selector): Effect {
  return effect(
    targets,
    changeCash('multiplier', (value) => value * factor),
  );
}

/** Moves each tier one rung up `ladder`. The top rung stays. */
export function upgrader(targets: Selector, ladder: readonly string[] = TIERS): Effect {
  return effect(targets, {
    target(cell) {
      if (cell) refuseFaceDown('upgrader', cell);
      if (cell?.kind !== 'tier') return null;
      const rung = ladder.indexOf(cell.tier);
      if (rung < 0)
        throw new Error(`upgrader: the tier ${cell.tier} is not on the ladder ${ladder.join(', ')}.`);
      const tier = ladder[rung + 1];
      return tier === undefined ? null : { kind: 'tier', tier };
    },
  });
}

/** Puts up to `count` new coins in random empty cells. */
export function spawner(count: number, coins: Sampler<Coin>): Effect {
  return effect(randomN(count, emptyCells()), { target: (_empty, next) => coins.pick(next) });
}
