import type { Cell, EventOf, PlacedCoin, Position, ShownCoin } from '../engine/events.ts';

export interface HoldView {
  /** The board that started the respins, and that they go back to. */
  trigger: Cell[][];
  /** `coins[col][row]`, with null in an empty cell. */
  coins: (ShownCoin | null)[][];
  factors: (Position & { factor: number })[];
  /** The factor, amount or count with which each acting coin last acted. */
  powers: (Position & { power: number })[];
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
  return {
    trigger: cells,
    coins: placed(empty, coins),
    factors: [],
    powers: [],
    left: respins,
    respins,
    awarded: null,
  };
}

export function reduceHold(hold: HoldView, event: HoldEvent): HoldView {
  switch (event.type) {
    case 'respin':
      return { ...hold, coins: placed(hold.coins, event.coins), left: event.left };
    case 'effect': {
      const { source, power, left } = event;
      const powers = [
        ...elsewhere(hold.powers, source),
        ...(power === undefined ? [] : [{ ...source, power }]),
      ];
      return { ...hold, coins: placed(hold.coins, event.coins), powers, left };
    }
    case 'reveal':
      return { ...hold, coins: placed(hold.coins, event.coins) };
    case 'extraSpin':
      return { ...hold, left: event.left };
    case 'cellFactor': {
      const { cell, factor } = event;
      return { ...hold, factors: [...elsewhere(hold.factors, cell), { ...cell, factor }] };
    }
    case 'expand':
      if (event.edge === 'bottom') return { ...hold, coins: hold.coins.map((column) => [...column, null]) };
      return {
        ...hold,
        coins: hold.coins.map((column) => [null, ...column]),
        factors: hold.factors.map(lowered),
        powers: hold.powers.map(lowered),
      };
    case 'fullBoard':
      return { ...hold, awarded: event.tier ?? null };
  }
}

function elsewhere<Mark extends Position>(marks: readonly Mark[], cell: Position): Mark[] {
  return marks.filter(({ col, row }) => col !== cell.col || row !== cell.row);
}

function lowered<Mark extends Position>(mark: Mark): Mark {
  return { ...mark, row: mark.row + 1 };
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
