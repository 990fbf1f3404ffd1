import type { Cell, EventOf, PlacedCoin, Position, ShownCoin } from '../engine/events.ts';

export interface HoldView {
  /** `coins[col][row]`, with null in an empty cell. */
  coins: (ShownCoin | null)[][];
  factors: (Position & { factor: number })[];
  /** Respins left, and the number that a reset gives. */
  left: number;
  respins: number;
  /** The tier that a full board has won. */
  awarded: string | null;
}

type HoldEvent = EventOf<
  'respin' | 'cellFactor' | 'extraSpin' | 'effect' | 'reveal' | 'expand' | 'fullBoard'
>;

export function beginHold(cells: Cell[][], { coins, respins }: EventOf<'respinsStart'>): HoldView {
  const empty = cells.map((column) => column.map(() => null));
  return { coins: placed(empty, coins), factors: [], left: respins, respins, awarded: null };
}

export function reduceHold(hold: HoldView, event: HoldEvent): HoldView {
  switch (event.type) {
    case 'respin':
    case 'effect':
      return { ...hold, coins: placed(hold.coins, event.coins), left: event.left };
    case 'reveal':
      return { ...hold, coins: placed(hold.coins, event.coins) };
    case 'extraSpin':
      return { ...hold, left: event.left };
    case 'cellFactor': {
      const { cell, factor } = event;
      const others = hold.factors.filter(({ col, row }) => col !== cell.col || row !== cell.row);
      return { ...hold, factors: [...others, { ...cell, factor }] };
    }
    case 'expand':
      if (event.edge === 'bottom') return { ...hold, coins: hold.coins.map((column) => [...column, null]) };
      return {
        ...hold,
        coins: hold.coins.map((column) => [null, ...column]),
        factors: hold.factors.map((each) => ({ ...each, row: each.row + 1 })),
      };
    case 'fullBoard':
      return { ...hold, awarded: event.tier ?? null };
  }
}

function placed(board: HoldView['coins'], coins: readonly PlacedCoin[]): HoldView['coins'] {
  const copy = board.map((column) => [...column]);
  for (const { col, row, coin } of coins) {
    const column = copy[col];
    if (!column || row >= column.length)
      throw new Error(`A coin lies off the board, on reel ${col + 1}, row ${row + 1}.`);
    column[row] = coin;
  }
  return copy;
}
