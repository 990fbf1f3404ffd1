import {
  type GameMath,
  idOf,
  lastFactors,
  lowestBit,
  markWinner,
  paytable,
  payWin,
  positionOf,
  type RoundState,
} from '../../mechanic/rules.ts';
import {
  isOneSymbol,
  newRun,
  type Run,
  readRun,
  type Substitution,
  substitutionOf,
  symbolsWhere,
} from './runs.ts';

interface LineRules extends Substitution {
  /** Board indexes, at `line * reels + col`. */
  readonly cells: Uint8Array;
  /** The same, with each line from right to left. */
  readonly backwards: Uint8Array;
  /** For each symbol, one bit for each symbol whose run it can be part of. */
  readonly joins: Int32Array;
  /** For each `WORD` lines in turn, and each cell, one bit for each of those lines that goes through it. */
  readonly through: Int32Array;
  /** The shortest run that pays. */
  readonly shortest: number;
  readonly run: Run;
  readonly other: Run;
}

const WORD = 30;

function linesThrough(lines: readonly number[][], cells: number): Int32Array {
  const through = new Int32Array(cells * Math.ceil(lines.length / WORD));
  for (const [index, line] of lines.entries()) {
    const offset = cells * Math.floor(index / WORD);
    for (const cell of line) through[offset + cell] = (through[offset + cell] ?? 0) | (1 << (index % WORD));
  }
  return through;
}

function compileLines(math: GameMath): LineRules {
  const table = paytable(math);
  const { reels, rows } = math.board;
  const { wilds, substitutable } = substitutionOf(table);
  const paying = symbolsWhere(table, (row) => row.pays.length > 0);
  const lines = (math.lines ?? []).map((line) => line.map((row, col) => col * rows + row));
  return {
    cells: Uint8Array.from(lines.flat()),
    backwards: Uint8Array.from(lines.flatMap((line) => line.toReversed())),
    wilds,
    substitutable,
    joins: Int32Array.from(table, (row, symbol) =>
      row.wild ? wilds | substitutable : paying & (1 << symbol),
    ),
    through: linesThrough(lines, reels * rows),
    shortest: Math.min(reels, ...table.flatMap(({ pays }) => pays.map(({ count }) => count))),
    run: newRun(),
    other: newRun(),
  };
}

/** Makes the function that pays a board's lines, in the game's direction. */
export function lineReader(round: RoundState, math: GameMath): () => number {
  const lines = compileLines(math);
  if (math.direction === 'both') return () => winsBothWays(round, lines);
  if (math.direction === 'adjacent') return () => adjacentWins(round, lines);
  return () => winsFromLeft(round, lines);
}

/** The symbols that show, or have a wild, on each of the first reels. Most losing boards have none. */
function symbolsInPlay({ board, rows }: RoundState, { joins, shortest }: LineRules): number {
  let common = -1;
  for (let col = 0, cell = 0; col < shortest; col++) {
    let shown = 0;
    for (const end = cell + rows; cell < end; cell++) shown |= joins[board[cell] ?? 0] ?? 0;
    common &= shown;
  }
  return common;
}

/** Of the lines whose bits are at `offset` in `through`, those that start with enough of one of the symbols. */
function linesInPlay(
  { board, rows }: RoundState,
  { joins, shortest, through }: LineRules,
  symbols: number,
  offset: number,
): number {
  let found = 0;
  for (let left = symbols; left !== 0; left &= left - 1) {
    const symbol = lowestBit(left);
    let alive = -1;
    for (let col = 0, cell = 0; col < shortest; col++) {
      let matching = 0;
      for (const end = cell + rows; cell < end; cell++) {
        matching |= (through[offset + cell] ?? 0) & -(((joins[board[cell] ?? 0] ?? 0) >> symbol) & 1);
      }
      alive &= matching;
    }
    found |= alive;
  }
  return found;
}

function winsFromLeft(round: RoundState, lines: LineRules): number {
  const symbols = symbolsInPlay(round, lines);
  if (symbols === 0) return 0;
  const { cells, through, run } = lines;
  const { board, reels } = round;
  let total = 0;
  for (let offset = 0, first = 0; offset < through.length; offset += board.length, first += WORD) {
    for (let left = linesInPlay(round, lines, symbols, offset); left !== 0; left &= left - 1) {
      const start = (first + lowestBit(left)) * reels;
      if (readRun(round, lines, cells, start, start + reels, run) > 0) total += award(round, cells, run);
    }
  }
  return total;
}

/** Pays each line from both ends. Where one symbol and wilds fill it, only the better end pays, or else the left. */
function winsBothWays(round: RoundState, lines: LineRules): number {
  const { cells, backwards, run, other } = lines;
  let total = 0;
  for (let start = 0, end = round.reels; start < cells.length; start = end, end += round.reels) {
    const left = readRun(round, lines, cells, start, end, run);
    const right = readRun(round, lines, backwards, start, end, other);
    const paysOnce = left > 0 && right > 0 && isOneSymbol(round, lines, cells, start, end);
    if (left > 0 && !(paysOnce && right > left)) total += award(round, cells, run);
    if (right > 0 && !(paysOnce && right <= left)) total += award(round, backwards, other);
  }
  return total;
}

/** Pays each line's best run, whichever reel it starts on. Of equal ones, the leftmost pays. */
function adjacentWins(round: RoundState, lines: LineRules): number {
  const { cells, shortest, run } = lines;
  let total = 0;
  for (let start = 0, end = round.reels; start < cells.length; start = end, end += round.reels) {
    let best = 0;
    let bestFrom = start;
    for (let from = start; from + shortest <= end; from++) {
      const worth = readRun(round, lines, cells, from, end, run);
      if (worth <= best) continue;
      best = worth;
      bestFrom = from;
    }
    if (best > 0 && readRun(round, lines, cells, bestFrom, end, run) > 0) total += award(round, cells, run);
  }
  return total;
}

function award(round: RoundState, cells: Uint8Array, { from, symbol, length, pay, factor }: Run): number {
  const { reels, rows } = round;
  const line = (from / reels) | 0;
  for (let at = from; at < from + length; at++) {
    const cell = cells[at] ?? 0;
    markWinner(round, (cell / rows) | 0, cell % rows);
  }
  const amount = payWin(round, symbol, length, pay, factor);
  round.tally.lineWins++;
  round.ledger?.count('lines', line);
  const firstReel = ((cells[from] ?? 0) / rows) | 0;
  if (firstReel > 0) {
    round.tally.laterStarts++;
    round.ledger?.count('laterStarts', firstReel);
  }
  round.wins?.push({
    type: 'line',
    symbol: idOf(round, symbol),
    cells: [...cells.subarray(from, from + length)].map(positionOn(round)),
    amount,
    line,
    ...lastFactors(round),
  });
  return amount;
}

// A closure in `award` would make every call allocate, recorded or not.
const positionOn = (round: RoundState) => (cell: number) => positionOf(round, cell);
