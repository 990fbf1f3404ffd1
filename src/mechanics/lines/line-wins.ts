import { idOf, markWinner, type PaytableRow, positionOf, type RoundState } from '../../mechanic/rules.ts';

export interface LineRules {
  /** Board indexes, at `line * reels + col`. */
  readonly cells: Uint8Array;
  /** One bit for each symbol. */
  readonly wilds: number;
  /** The symbols that a wild stands in for: those with line pays, scatters excepted. */
  readonly substitutable: number;
  /** For each symbol, one bit for each symbol whose run it can be part of. */
  readonly joins: Int32Array;
  /** The shortest run that pays. */
  readonly shortest: number;
}

export function compileLines(
  lines: readonly number[][],
  rows: number,
  table: readonly PaytableRow[],
): LineRules {
  const bits = (test: (row: PaytableRow) => boolean | undefined): number =>
    table.reduce((mask, row, symbol) => (test(row) ? mask | (1 << symbol) : mask), 0);
  const wilds = bits((row) => row.wild);
  const substitutable = bits((row) => row.pays.length > 0 && !row.scatter);
  const paying = bits((row) => row.pays.length > 0);
  return {
    cells: Uint8Array.from(lines.flatMap((line) => line.map((row, col) => col * rows + row))),
    wilds,
    substitutable,
    joins: Int32Array.from(table, (row, symbol) =>
      row.wild ? wilds | substitutable : paying & (1 << symbol),
    ),
    shortest: Math.min(lines[0]?.length ?? 0, ...table.flatMap(({ pays }) => pays.map(({ count }) => count))),
  };
}

/** Whether some symbol, or a wild for it, shows on each of the first reels. Most losing boards end here. */
function mayWin({ board, rows }: RoundState, { joins, shortest }: LineRules): boolean {
  let common = -1;
  for (let col = 0, cell = 0; col < shortest; col++) {
    let shown = 0;
    for (const end = cell + rows; cell < end; cell++) shown |= joins[board[cell] ?? 0] ?? 0;
    common &= shown;
  }
  return common !== 0;
}

/** Pays each line's run from the leftmost reel: as its opening wilds or as the symbol after them, whichever is more. */
export function lineWins(round: RoundState, lines: LineRules): number {
  if (!mayWin(round, lines)) return 0;
  const { cells, wilds, substitutable, joins, shortest } = lines;
  const { board, reels, pays, payStride } = round;
  let total = 0;
  for (let start = 0; start < cells.length; start += reels) {
    let common = -1;
    for (let col = 0; col < shortest; col++) common &= joins[board[cells[start + col] ?? 0] ?? 0] ?? 0;
    if (common === 0) continue;

    const first = board[cells[start] ?? 0] ?? 0;
    let opening = 0;
    let symbol = first;
    while ((wilds >> symbol) & 1 && ++opening < reels) symbol = board[cells[start + opening] ?? 0] ?? 0;

    const takesWilds = (substitutable >> symbol) & 1;
    const matches = (takesWilds ? wilds : 0) | (1 << symbol);
    let run = 0;
    while (run < reels && (matches >> (board[cells[start + run] ?? 0] ?? 0)) & 1) run++;

    const asSymbol = pays[symbol * payStride + run] ?? 0;
    const asWild = opening > 0 ? (pays[first * payStride + opening] ?? 0) : 0;
    if (asWild > asSymbol) total += award(round, cells, start, first, opening, asWild);
    else if (asSymbol > 0) total += award(round, cells, start, symbol, run, asSymbol);
  }
  return total;
}

function award(
  round: RoundState,
  cells: Uint8Array,
  start: number,
  symbol: number,
  run: number,
  amount: number,
): number {
  const line = start / round.reels;
  round.tally.lineWins++;
  for (let col = 0; col < run; col++) markWinner(round, col, (cells[start + col] ?? 0) - col * round.rows);
  round.ledger?.win(symbol, run, amount);
  round.ledger?.count('lines', line);
  round.wins?.push({
    type: 'line',
    symbol: idOf(round, symbol),
    cells: [...cells.subarray(start, start + run)].map(positionOn(round)),
    amount,
    line,
  });
  return amount;
}

// A closure in `award` would make every call allocate, recorded or not.
const positionOn = (round: RoundState) => (cell: number) => positionOf(round, cell);
