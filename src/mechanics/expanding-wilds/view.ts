import {
  type Cell,
  cellStyle,
  configAt,
  type EventOf,
  includes,
  type Position,
  type PublicConfig,
  symbolStyle,
  type View,
} from '../../mechanic/client.ts';

export type PlacedCell = Position & { cell: Cell };

export interface ExpandingWildsView {
  /** Each wild that covers its reel, where it landed. */
  wilds: PlacedCell[];
  /** The covered symbols that count wherever they are. They stay in sight, small. */
  insets: PlacedCell[];
}

declare module '../../mechanic/client.ts' {
  interface View {
    expandingWilds?: ExpandingWildsView | undefined;
  }
}

function countsAnywhere(config: PublicConfig, view: View, cell: Cell): boolean {
  const { symbols, scatter_symbols } = configAt(config, view);
  if (scatter_symbols.includes(cell.symbol) || symbolStyle(config, cell.symbol).isScatter) return true;
  return cellStyle(config, cell) !== undefined && !symbols.some(({ id, wild }) => wild && id === cell.symbol);
}

export function foldExpansion(
  view: View,
  { wilds }: EventOf<'wildsExpand'>,
  config: PublicConfig,
): Partial<View> {
  const insets = wilds.flatMap(({ col, cell: wild }) =>
    (view.cells[col] ?? [])
      .map((cell, row) => ({ col, row, cell }))
      .filter(({ cell }) => cell.symbol !== wild.symbol && countsAnywhere(config, view, cell)),
  );
  const cells = view.cells.map((column, col) => {
    const wild = wilds.find((each) => each.col === col);
    return wild ? column.map(() => wild.cell) : column;
  });
  return { cells, wins: [], expandingWilds: { wilds, insets } };
}

/** The wins that the wilds made have been shown, and would now run through other symbols. */
export function foldUncovering(view: View, event: EventOf<'wildsUncover'>): Partial<View> {
  const { wilds = [], insets = [] } = view.expandingWilds ?? {};
  const cells = view.cells.map((column, col) =>
    column.map((cell, row) => event.cells.find((at) => at.col === col && at.row === row)?.cell ?? cell),
  );
  return {
    cells,
    wins: [],
    expandingWilds: { wilds, insets: insets.filter((at) => !includes(event.cells, at)) },
  };
}
