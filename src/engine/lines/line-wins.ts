import type { PaytableRow } from '../paytable.ts';
import { idOf, type Play } from '../play.ts';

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
function mayWin({ board, rules: { rows } }: Play, { joins, shortest }: LineRules): boolean {
  let common = -1;
  for (let col = 0, cell = 0; col < shortest; col++) {
    let shown = 0;
    for (const end = cell + rows; cell < end; cell++) shown |= joins[board[cell] ?? 0] ?? 0;
    common &= shown;
  }
  return common !== 0;
}

/** Pays each line's run from the leftmost reel: as its opening wilds or as the symbol after them, whichever is more. */
export function lineWins(play: Play, lines: LineRules): number {
  if (!mayWin(play, lines)) return 0;
  const { cells, wilds, substitutable, joins, shortest } = lines;
  const { board } = play;
  const { reels, pays, payStride } = play.rules;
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
    if (asWild > asSymbol) total += award(play, cells, start, first, opening, asWild);
    else if (asSymbol > 0) total += award(play, cells, start, symbol, run, asSymbol);
  }
  return total;
}

function award(
  play: Play,
  cells: Uint8Array,
  start: number,
  symbol: number,
  run: number,
  amount: number,
): number {
  const { rows, reels, tumbles } = play.rules;
  play.tally.lineWins++;
  for (let col = 0; tumbles && col < run; col++) {
    play.winningRows[col] = (play.winningRows[col] ?? 0) | (1 << ((cells[start + col] ?? 0) - col * rows));
  }
  play.ledger?.win(symbol, run, amount, start / reels);
  play.wins?.push({
    type: 'line',
    symbol: idOf(play, symbol),
    cells: [...cells.subarray(start, start + run)].map(positionIn(rows)),
    amount,
    line: start / reels,
  });
  return amount;
}

function positionIn(rows: number): (cell: number) => { col: number; row: number } {
  return (cell) => ({ col: Math.floor(cell / rows), row: cell % rows });
}
