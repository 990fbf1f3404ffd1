import type { Cell, EventOf, Position } from '../engine/events.ts';
import { heightsOf } from '../engine/heights.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { SdkEventOf } from './sdk-events.ts';

type Symbols = SdkEventOf<'reveal'>['board'];
type SdkPositions = SdkEventOf<'tumbleBoard'>['explodingSymbols'];

/** A wild's multiplier of 1 is no multiplier. */
export function wildCell(symbol: string, multiplier: number | null | undefined): Cell {
  return multiplier && multiplier > 1 ? { symbol, multiplier } : { symbol };
}

/** The board as a book has it: each reel with a hidden cell above and below, which rows in events count. */
export class PaddedBoard {
  private readonly config: PublicConfig;
  private columns: Cell[][] = [];
  private padding = 0;

  constructor(config: PublicConfig) {
    this.config = config;
  }

  /** Returns the visible cells. They come from the book alone, since a forced one is dealt from unlisted strips. */
  land(board: Symbols): Cell[][] {
    const { reels, rows, heights, weights } = this.config.board;
    const most = heightsOf(this.config.board);
    const fits = (padding: number): boolean =>
      board.length === reels &&
      board.every(({ length }, col) =>
        weights
          ? length > 2 * padding && length <= rows + 2 * padding
          : length === (most[col] ?? 0) + 2 * padding,
      );
    const padding = (weights ? [1] : [1, 0]).find(fits);
    if (padding === undefined)
      throw new Error(
        `has a board that is not ${heights?.join('-') ?? `${reels}×${rows}`}, as the config's is`,
      );
    this.padding = padding;
    this.columns = this.cellsOf(board);
    return this.columns.map((column) => column.slice(padding, column.length - padding));
  }

  /** The one visible place that an event names. */
  place(at: SdkPositions[number]): Position {
    const [place] = this.visible([at]);
    if (!place) throw new Error(`names a cell off the board, on reel ${at.reel}, row ${at.row}`);
    return place;
  }

  cellAt({ col, row }: Position): Cell | undefined {
    return this.columns[col]?.[row + this.padding];
  }

  /** Whether a cell shows this symbol or a wild. */
  matches(at: Position, symbol: string): boolean {
    const shown = this.cellAt(at)?.symbol;
    return shown === symbol || this.config.symbols.some(({ id, wild }) => wild && id === shown);
  }

  /** Each visible place once. */
  visible(places: SdkPositions): Position[] {
    const heightOf = (col: number): number => (this.columns[col]?.length ?? 0) - 2 * this.padding;
    const unique = new Map(
      places.map(({ reel, row }) => [`${reel} ${row}`, { col: reel, row: row - this.padding }]),
    );
    return [...unique.values()].filter(({ col, row }) => row >= 0 && row < heightOf(col));
  }

  /** The hidden cell on top falls into view, and the first new symbol takes its place. */
  tumble({ explodingSymbols, newSymbols }: SdkEventOf<'tumbleBoard'>): EventOf<'tumble'> {
    const removed = this.visible(explodingSymbols);
    const arrivals = this.cellsOf(newSymbols);
    const added = this.columns.map((column, col) => {
      const gone = removed.filter((at) => at.col === col).map(({ row }) => row + this.padding);
      const refilled = [...(arrivals[col] ?? []), ...column.filter((_, row) => !gone.includes(row))];
      if (refilled.length !== column.length) throw new Error(`does not refill reel ${col}`);
      this.columns[col] = refilled;
      return refilled.slice(this.padding, this.padding + gone.length);
    });
    return { type: 'tumble', removed, added };
  }

  private cellsOf(symbols: Symbols): Cell[][] {
    return symbols.map((column) =>
      column.map(({ name, multiplier }) => {
        const known = this.config.symbols.find(({ id }) => id === name);
        if (!known) throw new Error(`has a symbol, "${name}", that the config lacks`);
        if (known.wild) return wildCell(name, multiplier);
        return multiplier ? { symbol: name, factor: multiplier } : { symbol: name };
      }),
    );
  }
}
