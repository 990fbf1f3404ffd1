import {
  type Cell,
  type EventOf,
  openingView,
  type Position,
  type PublicConfig,
  toAmount,
  type View,
} from '../../mechanic/client.ts';
import type { PlacedCoin, ShownCoin } from './events.ts';

export interface RespinsView {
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

type RespinEvent = EventOf<
  'respin' | 'cellFactor' | 'extraSpin' | 'effect' | 'reveal' | 'expand' | 'fullBoard'
>;

declare module '../../mechanic/client.ts' {
  interface View {
    /** While it is set, its coins are on screen in place of `cells`. */
    holdAndWin?: RespinsView | undefined;
  }
}

const FEATURE = 'holdAndWin';

/** What a coin pays, in the given unit. */
export function worthOf(
  { features }: PublicConfig,
  coin: ShownCoin | null | undefined,
  unit: number,
): number {
  const jackpot = features.hold_and_win?.jackpots.find(({ tier }) => tier === coin?.tier);
  return coin?.value ?? toAmount(jackpot?.value ?? 0, unit);
}

/** A bought feature has no spin, so its coins are set on the opening board. That is the board that it ends on. */
function boughtBoard(config: PublicConfig, { coins }: EventOf<'respinsStart'>): Cell[][] {
  const symbol = config.features.hold_and_win?.symbol ?? '';
  return openingView(config).cells.map((column, col) =>
    column.map((cell, row) => {
      const coin = coins.find((each) => each.col === col && each.row === row)?.coin;
      return coin ? { symbol, coin } : cell;
    }),
  );
}

function running({ holdAndWin }: View, type: string): RespinsView {
  if (!holdAndWin) throw new Error(`The round has a "${type}" event outside respins.`);
  return holdAndWin;
}

/** The meters show what the coins are worth, long before they are paid. */
function holding(config: PublicConfig, holdAndWin: RespinsView, unit: number): Partial<View> {
  return {
    holdAndWin,
    pending: holdAndWin.coins.flat().reduce((sum, coin) => sum + worthOf(config, coin, unit), 0),
  };
}

export function foldStart(view: View, event: EventOf<'respinsStart'>, config: PublicConfig): Partial<View> {
  const cells = event.bought ? boughtBoard(config, event) : view.cells;
  return {
    wins: [],
    spinWin: 0,
    features: [...view.features, FEATURE],
    ...holding(config, begin(cells, event), view.unit),
  };
}

export function foldChange(view: View, event: RespinEvent, config: PublicConfig): Partial<View> {
  return holding(config, changed(running(view, event.type), event), view.unit);
}

export function foldFullBoard(view: View, event: EventOf<'fullBoard'>, config: PublicConfig): Partial<View> {
  return { ...foldChange(view, event, config), spinWin: event.spinWin, total: event.total };
}

export function foldSettle(view: View, { type, prizes }: EventOf<'settle'>): Partial<View> {
  const { spinWin, total } = prizes.at(-1) ?? view;
  return { spinWin, total, pending: 0, holdAndWin: running(view, type) };
}

export function foldEnd({ holdAndWin, cells, features }: View): Partial<View> {
  return {
    cells: holdAndWin?.trigger ?? cells,
    spinWin: 0,
    pending: null,
    features: features.filter((name) => name !== FEATURE),
    holdAndWin: undefined,
  };
}

function begin(cells: Cell[][], { coins, respins }: EventOf<'respinsStart'>): RespinsView {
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

function changed(respins: RespinsView, event: RespinEvent): RespinsView {
  switch (event.type) {
    case 'respin':
      return { ...respins, coins: placed(respins.coins, event.coins), left: event.left };
    case 'effect': {
      const { source, power, left } = event;
      const powers = [
        ...elsewhere(respins.powers, source),
        ...(power === undefined ? [] : [{ ...source, power }]),
      ];
      return { ...respins, coins: placed(respins.coins, event.coins), powers, left };
    }
    case 'reveal':
      return { ...respins, coins: placed(respins.coins, event.coins) };
    case 'extraSpin':
      return { ...respins, left: event.left };
    case 'cellFactor': {
      const { cell, factor } = event;
      return { ...respins, factors: [...elsewhere(respins.factors, cell), { ...cell, factor }] };
    }
    case 'expand':
      if (event.edge === 'bottom')
        return { ...respins, coins: respins.coins.map((column) => [...column, null]) };
      return {
        ...respins,
        coins: respins.coins.map((column) => [null, ...column]),
        factors: respins.factors.map(lowered),
        powers: respins.powers.map(lowered),
      };
    case 'fullBoard':
      return { ...respins, awarded: event.tier ?? null };
  }
}

function elsewhere<Mark extends Position>(marks: readonly Mark[], cell: Position): Mark[] {
  return marks.filter(({ col, row }) => col !== cell.col || row !== cell.row);
}

function lowered<Mark extends Position>(mark: Mark): Mark {
  return { ...mark, row: mark.row + 1 };
}

function placed(board: RespinsView['coins'], coins: readonly PlacedCoin[]): RespinsView['coins'] {
  const copy = board.map((column) => [...column]);
  for (const { col, row, coin } of coins) {
    const column = copy[col];
    if (!column || row >= column.length)
      throw new Error(`A coin lies off the board, on reel ${col + 1}, row ${row + 1}.`);
    column[row] = coin;
  }
  return copy;
}
