import type { PaytableRow, RoundState } from '../../mechanic/rules.ts';

/** Which symbols go together on a line. Each set has one bit for each symbol. */
export interface Substitution {
  readonly wilds: number;
  /** The symbols that a wild stands in for: those with line pays, scatters excepted. */
  readonly substitutable: number;
}

export function symbolsWhere(
  table: readonly PaytableRow[],
  test: (row: PaytableRow) => boolean | undefined,
): number {
  return table.reduce((mask, row, symbol) => (test(row) ? mask | (1 << symbol) : mask), 0);
}

export function substitutionOf(table: readonly PaytableRow[]): Substitution {
  return {
    wilds: symbolsWhere(table, (row) => row.wild),
    substitutable: symbolsWhere(table, (row) => row.pays.length > 0 && !row.scatter),
  };
}

/** How a run of cells is read. One is written over for run after run. */
export interface Run {
  /** Where it begins in the list of cells. */
  from: number;
  symbol: number;
  length: number;
  pay: number;
  /** What its wilds multiply the pay by. */
  factor: number;
}

export function newRun(): Run {
  return { from: 0, symbol: 0, length: 0, pay: 0, factor: 1 };
}

/**
 * Reads `cells` from `from`, and short of `end`: as the opening wilds or as the symbol after them, whichever is more.
 * Returns what that is worth.
 */
export function readRun(
  round: RoundState,
  { wilds, substitutable }: Substitution,
  cells: Uint8Array,
  from: number,
  end: number,
  run: Run,
): number {
  const { board, pays, payStride } = round;
  const most = end - from;
  const first = board[cells[from] ?? 0] ?? 0;
  let opening = 0;
  let symbol = first;
  while ((wilds >> symbol) & 1 && ++opening < most) symbol = board[cells[from + opening] ?? 0] ?? 0;

  const matches = (((substitutable | wilds) >> symbol) & 1 ? wilds : 0) | (1 << symbol);
  let length = 0;
  while (length < most && (matches >> (board[cells[from + length] ?? 0] ?? 0)) & 1) length++;

  const pay = pays[symbol * payStride + length] ?? 0;
  const asWild = opening > 0 ? (pays[first * payStride + opening] ?? 0) : 0;
  // Wilds alone are paid their own pay, which they never multiply.
  const factor = pay > 0 && opening < most && round.cellFactors ? factorOn(round, cells, from, length) : 1;
  // Where single wins can be multiplied, the wilds win a tie. Elsewhere a tie pays the same, and shows the longer run.
  const isWild = round.hasFactors ? asWild >= pay * factor : asWild > pay;
  run.from = from;
  run.symbol = isWild ? first : symbol;
  run.length = isWild ? opening : length;
  run.pay = isWild ? asWild : pay;
  run.factor = isWild ? 1 : factor;
  return run.pay * run.factor;
}

function factorOn({ cellFactors }: RoundState, cells: Uint8Array, from: number, length: number): number {
  let factor = 0;
  for (let at = from; cellFactors && at < from + length; at++) {
    const own = cellFactors.at(cells[at] ?? 0);
    if (own > 0) factor = factor === 0 ? own : cellFactors.join(factor, own);
  }
  return factor || 1;
}

/** Whether the cells hold wilds and at most one other symbol. */
export function isOneSymbol(
  { board }: RoundState,
  { wilds }: Substitution,
  cells: Uint8Array,
  from: number,
  end: number,
): boolean {
  let others = 0;
  for (let at = from; at < end; at++) others |= (1 << (board[cells[at] ?? 0] ?? 0)) & ~wilds;
  return (others & (others - 1)) === 0;
}
