import type { Cell, EventOf, RoundEvent, Win } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { beginHold, type HoldView, reduceHold } from './hold-view.ts';
import { NO_READINGS, type Readings, readingsOf, type Terms } from './readings.ts';

export interface FreeSpinsView {
  /** The spin being played, from 1; 0 before the first. */
  number: number;
  spins: number;
  /** Null where the game has no running multiplier. */
  multiplier: number | null;
}

/** All that is on screen between two events. Amounts are hundredths of the bet. */
export interface View {
  /** `cells[col][row]` */
  cells: Cell[][];
  /** The wins that are lit. */
  wins: Win[];
  spinWin: number;
  total: number;
  free: FreeSpinsView | null;
  /** While it is set, its coins are on screen in place of `cells`. */
  hold: HoldView | null;
  shown: Readings;
}

/** The board before any spin: the paying symbols in turn, so that it shows no win. */
export function openingView({ board, symbols }: PublicConfig): View {
  const paying = symbols.filter(({ pays, wild }) => Object.keys(pays).length > 0 && !wild);
  const shown = paying.length > 0 ? paying : symbols;
  const cells = Array.from({ length: board.reels }, (_, col) =>
    Array.from({ length: board.rows }, (_, row) => ({
      symbol: shown[(col * board.rows + ((row + col) % board.rows)) % shown.length]?.id ?? '',
    })),
  );
  return blankView(cells);
}

/** A view with this board and nothing won. */
export function blankView(cells: Cell[][]): View {
  return { cells, wins: [], spinWin: 0, total: 0, free: null, hold: null, shown: NO_READINGS };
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

/** The view after an event. Pure; every amount won is copied from the event, never worked out. */
export function reduce(view: View, event: RoundEvent, config: PublicConfig): View {
  const inFreeSpins = (change: Partial<FreeSpinsView>): View => {
    if (!view.free) throw new Error(`The round has a "${event.type}" event outside free spins.`);
    return { ...view, free: { ...view.free, ...change } };
  };
  const hold = (): HoldView => {
    if (!view.hold) throw new Error(`The round has a "${event.type}" event outside respins.`);
    return view.hold;
  };
  switch (event.type) {
    case 'board':
      return { ...view, cells: event.cells, wins: [], spinWin: 0 };
    case 'wins':
      return { ...view, wins: event.wins, spinWin: event.spinWin, total: event.total };
    case 'tumble':
      return { ...view, cells: tumbled(view.cells, event), wins: [] };
    case 'charge':
      return inFreeSpins({ multiplier: event.multiplier });
    case 'multiply':
      return { ...view, spinWin: event.spinWin, total: event.total };
    case 'freeSpinsStart':
      return {
        ...view,
        wins: [],
        spinWin: 0,
        free: { number: 0, spins: event.spins, multiplier: event.runningMultiplier ? 0 : null },
      };
    case 'freeSpin':
      return inFreeSpins({ number: event.number });
    case 'retrigger':
      return inFreeSpins({ spins: event.spins });
    case 'freeSpinsEnd':
      return { ...view, wins: [], spinWin: 0, free: null };
    case 'respinsStart': {
      const cells = event.bought ? boughtBoard(config, event) : view.cells;
      return { ...view, wins: [], spinWin: 0, hold: beginHold(cells, event) };
    }
    case 'respin':
    case 'cellFactor':
    case 'extraSpin':
    case 'effect':
    case 'reveal':
    case 'expand':
      return { ...view, hold: reduceHold(hold(), event) };
    case 'fullBoard':
      return { ...view, spinWin: event.spinWin, total: event.total, hold: reduceHold(hold(), event) };
    case 'settle': {
      const { spinWin, total } = event.prizes.at(-1) ?? view;
      return { ...view, spinWin, total, hold: hold() };
    }
    case 'respinsEnd':
      return { ...view, cells: view.hold?.trigger ?? view.cells, spinWin: 0, hold: null };
    case 'end':
      return { ...view, spinWin: event.payout, total: event.payout };
    default:
      return unknownEvent(event);
  }
}

/** The view before each event, and then the one after the last. */
export function foldViews(start: View, events: readonly RoundEvent[], terms: Terms): View[] {
  const views = [start];
  for (const event of events) {
    const before = views.at(-1) ?? start;
    const view = reduce(before, event, terms.config);
    views.push({ ...view, shown: readingsOf(before.shown, event, view, terms) });
  }
  return views;
}

function tumbled(cells: Cell[][], { removed, added }: EventOf<'tumble'>): Cell[][] {
  return cells.map((column, col) => {
    const survivors = column.filter((_, row) => !removed.some((at) => at.col === col && at.row === row));
    const refilled = [...(added[col] ?? []), ...survivors];
    if (refilled.length !== column.length) throw new Error(`A tumble does not refill reel ${col + 1}.`);
    return refilled;
  });
}

function unknownEvent(event: never): never {
  const { type }: { type: unknown } = event;
  throw new Error(`The round has an unknown event, "${type}".`);
}
