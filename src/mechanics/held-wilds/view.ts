import {
  type Cell,
  configAt,
  type EventOf,
  includes,
  type Position,
  type PublicConfig,
  type View,
} from '../../mechanic/client.ts';

export type HeldWild = Position & { cell: Cell };

export interface HeldWildsView {
  /** The wilds that stand in frames. */
  wilds: HeldWild[];
  /** Set from the moment that they are held for the next board, until it lands. */
  areCarried: boolean;
  /** The number of the respin that has been announced and has not landed, or 0. */
  respin: number;
}

declare module '../../mechanic/client.ts' {
  interface View {
    heldWilds?: HeldWildsView | undefined;
  }
}

export const NONE_HELD: HeldWildsView = { wilds: [], areCarried: false, respin: 0 };
/** Where a walker has been, until the reels spin. */
const VACANT: Cell = { symbol: '' };

export function foldRespin(view: View, { number }: EventOf<'wildRespin'>): Partial<View> {
  return {
    wins: [],
    // A respin of the base game may well end the round, so a big win that it completes is kept for the count-up.
    isLastSpin: view.isLastSpin || view.features.length === 0,
    heldWilds: { ...(view.heldWilds ?? NONE_HELD), respin: number },
  };
}

/**
 * What the board on screen can show of the event. After a feature that is not the board that the wilds stood on, and its
 * reels may be shorter. A wild that has no cell there comes in with its reel.
 */
export function asShown(view: View, event: EventOf<'wildsHeld'>, config: PublicConfig): EventOf<'wildsHeld'> {
  const symbolAt = ({ col, row }: Position): string | undefined => view.cells[col]?.[row]?.symbol;
  const { symbols } = configAt(config, view);
  return {
    type: event.type,
    wilds: event.wilds
      .filter((wild) => symbolAt(wild) !== undefined)
      .map(({ from, ...wild }) => (from && symbolAt(from) ? { ...wild, from } : wild)),
    gone: event.gone?.filter((at) => symbols.some(({ id, wild }) => wild && id === symbolAt(at))),
  };
}

export function foldHeld(view: View, dealt: EventOf<'wildsHeld'>, config: PublicConfig): Partial<View> {
  const event = asShown(view, dealt, config);
  const wilds = event.wilds.map(({ col, row, cell }) => ({ col, row, cell }));
  const vacated = [...event.wilds.flatMap(({ from }) => from ?? []), ...(event.gone ?? [])];
  const cells = view.cells.map((column, col) =>
    column.map(
      (cell, row) =>
        wilds.find((at) => at.col === col && at.row === row)?.cell ??
        (includes(vacated, { col, row }) ? VACANT : cell),
    ),
  );
  return { cells, wins: [], heldWilds: { wilds, areCarried: true, respin: view.heldWilds?.respin ?? 0 } };
}

export function foldBoard({ heldWilds }: View): Partial<View> {
  return { heldWilds: heldWilds?.areCarried ? { ...NONE_HELD, wilds: heldWilds.wilds } : undefined };
}

export function letGo({ heldWilds }: View): Partial<View> {
  return heldWilds ? { heldWilds: undefined } : {};
}
