import type { Cell, Position, RoundEvent, Win } from './events.ts';
import type { Coin } from './holdwin/coins.ts';
import { shownCoin } from './holdwin/feature/shown-coins.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';
import type { Rules } from './rules.ts';
import { newTally, type Tally } from './tally.ts';

/** In place of a running multiplier, while each spin has only its own multipliers. */
export const NOT_RUNNING = -1;

/** The working memory of the rules, made once and used for round after round. */
export interface Play {
  readonly rules: Rules;
  readonly random: Random;
  readonly tally: Tally;
  /** Null when nothing records. Rules write `events?.push(…)`, which then builds nothing. */
  events: RoundEvent[] | null;
  /** The wins of the event being built; null when nothing records. */
  wins: Win[] | null;
  /** Null unless the round is being analysed. */
  ledger: Ledger | null;
  /** Symbol indexes, at `col * rows + row`. Kept only while `needsBoard`. */
  readonly board: Uint8Array;
  /** What was drawn for the symbol that last arrived in each cell: a factor, or the index of a coin. */
  readonly values: Int32Array;
  /** The strip index of the top of each column. */
  readonly tops: Int32Array;
  /** By symbol. In a game without lines, a count too small to matter reads 0. */
  readonly counts: Int32Array;
  /** In such a game, one bit for each symbol whose count is not 0. */
  numerous: number;
  /** The counts of the last landing, as its reel set packs them. */
  readonly packedCounts: Int32Array;
  /** Each column's packed counts, at its `pairedSlot`, and their sum after a tumble. */
  readonly columnCounts: Int32Array;
  readonly tumbledCounts: Int32Array;
  /** How many cells each column has lost and not yet refilled. */
  readonly gaps: Int32Array;
  /** For each column, one bit for each row that is part of a line win. */
  readonly winningRows: Int32Array;
  /** One bit for each symbol that has won wherever it lies. */
  winningSymbols: number;
  spinWin: number;
  /** What the spin had won when its multipliers were applied. */
  unmultipliedWin: number;
  factorSum: number;
  running: number;
}

export function newPlay(rules: Rules, random: Random): Play {
  const cells = rules.reels * rules.rows;
  const words = rules.base.reelSet.biases.length;
  return {
    rules,
    random,
    tally: newTally(),
    events: null,
    wins: null,
    ledger: null,
    board: new Uint8Array(cells),
    values: new Int32Array(cells),
    tops: new Int32Array(rules.reels),
    counts: new Int32Array(rules.ids.length),
    packedCounts: new Int32Array(words),
    columnCounts: new Int32Array(words * rules.reels),
    tumbledCounts: new Int32Array(words),
    gaps: new Int32Array(rules.reels),
    winningRows: new Int32Array(rules.reels),
    numerous: 0,
    winningSymbols: 0,
    spinWin: 0,
    unmultipliedWin: 0,
    factorSum: 0,
    running: NOT_RUNNING,
  };
}

/** Only lines, coins and events ask where a symbol lies. Every other rule goes by the counts. */
export function needsBoard({ events, rules }: Play): boolean {
  return events !== null || rules.lines !== null || rules.hold !== null;
}

export function idOf({ rules }: Play, symbol: number): string {
  return rules.ids[symbol] ?? '';
}

export function positionsWhere({ rules }: Play, test: (at: Position) => boolean): Position[] {
  return Array.from({ length: rules.reels * rules.rows }, (_, index) => ({
    col: Math.floor(index / rules.rows),
    row: index % rules.rows,
  })).filter(test);
}

export function positionsOf(play: Play, symbol: number): Position[] {
  return positionsWhere(play, ({ col, row }) => play.board[col * play.rules.rows + row] === symbol);
}

export function landedCoin({ rules: { hold }, board, values }: Play, cell: number): Coin | null {
  return (hold && board[cell] === hold.symbol && hold.baseCoins.entries[values[cell] ?? 0]?.item) || null;
}

/** The top `count` cells of a column, which must all have just arrived. */
export function arrivedCells(play: Play, col: number, count: number): Cell[] {
  return Array.from({ length: count }, (_, row) => {
    const index = col * play.rules.rows + row;
    const symbol = play.board[index] ?? 0;
    const cell = { symbol: idOf(play, symbol) };
    const coin = landedCoin(play, index);
    if (coin) return { ...cell, coin: shownCoin(coin) };
    return symbol === play.rules.multiplier ? { ...cell, factor: play.values[index] ?? 0 } : cell;
  });
}

/** The amounts that an event carries while a spin is still adding up. */
export function runningAmounts({ spinWin, tally, rules }: Play): { spinWin: number; total: number } {
  return { spinWin, total: Math.min(rules.cap, tally.payout + spinWin) };
}

/** Closes the wins found so far into an event. Wins with nothing between them share one. */
export function recordWins(play: Play): void {
  const { events, wins } = play;
  if (events === null || wins === null) return;
  const last = events.at(-1);
  const earlier = last?.type === 'wins' ? last.wins : [];
  if (earlier.length > 0) events.pop();
  events.push({ type: 'wins', wins: [...earlier, ...wins], ...runningAmounts(play) });
  play.wins = [];
}
