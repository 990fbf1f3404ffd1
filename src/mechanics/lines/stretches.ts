import {
  amountsByCount,
  type Chance,
  type FactorRules,
  type GameMath,
  NO_SYMBOL,
  type PlainWin,
  paytable,
  type WindowCell,
} from '../../mechanic/index.ts';

/** All that matters of some neighbouring cells of a line, when they are read from their first. A factor of 0 is none. */
export interface Stretch {
  /** The wilds that open it: how many, the first if it has pays, and what they multiply by. */
  opening: number;
  first: number | undefined;
  openingFactor: number;
  /** The symbol after them. While there is none, `last` is the last wild, if that has pays. */
  symbol: number | undefined;
  last: number | undefined;
  /** The run of that symbol, with its wilds. */
  length: number;
  factor: number;
  /** Whether another symbol has ended the run. */
  isBroken: boolean;
}

export interface Reader {
  /** A cell's symbol and multiplier as one number. */
  see(cell: WindowCell | undefined): Chance[];
  single(seen: number): Stretch;
  joined(head: Stretch, tail: Stretch): Stretch;
  /** Forgets what no longer matters if cells will only be added at its end, so that more states are equal. */
  settled(stretch: Stretch): Stretch;
  winOf(stretch: Stretch): PlainWin;
}

const NO_WIN: PlainWin = { symbol: 0, count: 0, pay: 0 };
const SYMBOLS = NO_SYMBOL + 1;

export function readerOf(math: GameMath, { join, hasFactors }: FactorRules): Reader {
  const table = paytable(math);
  const amounts = table.map(({ pays }) => amountsByCount(pays, math.board.reels + 1));
  const both = (one: number, other: number): number => (one && other ? join(one, other) : one || other);
  const takesWilds = (symbol: number): boolean =>
    Boolean(table[symbol]?.pays.length) && !table[symbol]?.scatter;
  const win = (symbol: number | undefined, count: number, factor = 0): PlainWin =>
    symbol === undefined ? NO_WIN : { symbol, count, pay: (amounts[symbol]?.[count] ?? 0) * (factor || 1) };

  return {
    see: (cell) => cell?.factors.map(([factor, chance]) => [cell.symbol + SYMBOLS * factor, chance]) ?? [],
    single(seen) {
      const [shown, factor] = [seen % SYMBOLS, Math.floor(seen / SYMBOLS)];
      const isWild = table[shown]?.wild;
      const first = isWild && table[shown]?.pays.length ? shown : undefined;
      const symbol = isWild ? undefined : shown;
      return {
        opening: isWild ? 1 : 0,
        first,
        openingFactor: factor,
        symbol,
        last: first,
        length: 1,
        factor,
        isBroken: false,
      };
    },
    joined(head, tail) {
      if (head.isBroken) return head;
      const whole = {
        length: head.length + tail.length,
        factor: both(head.factor, tail.factor),
        isBroken: tail.isBroken,
      };
      if (head.symbol === undefined) {
        const openingFactor = both(head.factor, tail.openingFactor);
        return { ...tail, ...whole, opening: head.opening + tail.opening, first: head.first, openingFactor };
      }
      if (tail.opening > 0 && !takesWilds(head.symbol)) return { ...head, isBroken: true };
      if (head.symbol === (tail.symbol ?? head.symbol)) return { ...head, ...whole };
      return {
        ...head,
        length: head.length + tail.opening,
        factor: both(head.factor, tail.openingFactor),
        isBroken: true,
      };
    },
    settled(stretch) {
      const { symbol, first, opening } = stretch;
      const keepsWilds = symbol === undefined || !takesWilds(symbol) || win(first, opening).pay > 0;
      return { ...stretch, openingFactor: 0, ...(!keepsWilds && { opening: 0, first: undefined }) };
    },
    winOf({ opening, first, symbol, last, length, factor }) {
      const asWild = win(first, opening);
      if (opening > 0 && symbol !== undefined && !takesWilds(symbol)) return asWild;
      const asSymbol = symbol === undefined ? win(last, length) : win(symbol, length, factor);
      return asWild.pay > asSymbol.pay || (hasFactors && asWild.pay === asSymbol.pay) ? asWild : asSymbol;
    },
  };
}
