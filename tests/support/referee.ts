import type { Cell, GameMath, Position, Round, Strips, Win } from '../../src/engine/index.ts';
import { eventsOf } from './games.ts';
import { refereeRespins } from './respin-referee.ts';

// The rules of docs/mechanics/ written a second time, slowly and with no code from the engine.

type Board = Cell[][];

function payFor(table: Record<string, number> | undefined, count: number): number {
  const reached = Object.keys(table ?? {}).filter((least) => Number(least) <= count);
  return Math.round(100 * (table?.[Math.max(...reached.map(Number))] ?? 0));
}

function cellsOf(board: Board, symbol: string | undefined): Position[] {
  return board.flatMap((column, col) =>
    column.flatMap((cell, row) => (cell.symbol === symbol ? [{ col, row }] : [])),
  );
}

function countWins({ symbols }: GameMath, board: Board, table: 'pays' | 'scatterPays'): Win[] {
  return Object.entries(symbols).flatMap(([symbol, math]): Win[] => {
    const cells = cellsOf(board, symbol);
    const amount = payFor(math[table], cells.length);
    return amount > 0 ? [{ type: 'anywhere', symbol, cells, amount }] : [];
  });
}

function lineWins({ symbols, lines = [] }: GameMath, board: Board): Win[] {
  return lines.flatMap((rows, line) => {
    const shown = rows.map((row, col) => board[col]?.[row]?.symbol ?? '');
    const readAs = (symbol: string): Win => {
      const fits = (id: string) => id === symbol || (symbols[id]?.wild && !symbols[symbol]?.scatter);
      const run = [...shown.map(fits), false].findIndex((fit) => !fit);
      const cells = rows.slice(0, run).map((row, col) => ({ col, row }));
      return { type: 'line', symbol, cells, amount: payFor(symbols[symbol]?.pays, run) / lines.length, line };
    };
    const [first = ''] = shown;
    const asSymbol = readAs(shown.find((id) => !symbols[id]?.wild) ?? first);
    const asWild = readAs(first);
    const best = asWild.amount > asSymbol.amount ? asWild : asSymbol;
    return best.amount > 0 ? [best] : [];
  });
}

export interface Verdict {
  payout: number;
  wins: Win[];
  /** Each spin's landing. */
  boards: Board[];
  lastBoard: Board;
  tumbles: number;
}

/** Plays a round again from nothing but its draws: the stops and heights, the values of its multipliers and its coins. */
export function referee(math: GameMath, round: Round): Verdict {
  const { tumble, multipliers, freeSpins, holdAndWin } = math.features ?? {};
  const cap = Math.round(100 * math.cap);
  const stops = eventsOf(round, 'board').map((event) => event.stops);
  const drawn = math.board.weights
    ? eventsOf(round, 'board').map(({ cells }) => cells.map(({ length }) => length))
    : [];
  const factors = round.events
    .flatMap((event) => (event.type === 'board' ? event.cells : event.type === 'tumble' ? event.added : []))
    .flatMap((column) => column.flatMap(({ factor }) => factor ?? []));
  const coins = eventsOf(round, 'board').flatMap(({ cells }) =>
    cells.flat().flatMap(({ coin }) => coin ?? []),
  );
  const verdict: Verdict = { payout: 0, wins: [], boards: [], lastBoard: [], tumbles: 0 };
  let running = 0;

  const award = (wins: Win[]): number => {
    verdict.wins.push(...wins);
    return wins.reduce((sum, { amount }) => sum + amount, 0);
  };

  /** Returns how many free-spin symbols the spin ends with. */
  const spin = (strips: Strips, keepsMultipliers: boolean): number => {
    const heights = drawn.shift() ?? math.board.heights ?? strips.map(() => math.board.rows);
    const tops = [...(stops.shift() ?? [])];
    const take = (col: number, count: number): Cell[] =>
      Array.from({ length: count }, (_, row) => {
        const strip = strips[col] ?? [];
        const symbol = strip.at(((tops[col] ?? 0) + row) % strip.length) ?? '';
        if (symbol === holdAndWin?.symbol) return { symbol, coin: coins.shift() };
        return symbol === multipliers?.symbol ? { symbol, factor: factors.shift() } : { symbol };
      });
    let board = strips.map((_, col) => take(col, heights[col] ?? 0));
    verdict.boards.push(board);
    let won = 0;
    for (;;) {
      const wins = math.pay === 'lines' ? lineWins(math, board) : countWins(math, board, 'pays');
      won += award(wins);
      if (wins.length === 0 || !tumble || won >= cap) break;
      verdict.tumbles++;
      const gone = wins.flatMap(({ cells }) => cells);
      board = board.map((column, col) => {
        const kept = column.filter((_, row) => !gone.some((at) => at.col === col && at.row === row));
        tops[col] = (tops[col] ?? 0) - (column.length - kept.length);
        return [...take(col, column.length - kept.length), ...kept];
      });
    }
    const sum = board.flat().reduce((total, { factor = 0 }) => total + factor, 0);
    running = keepsMultipliers ? running + sum : sum;
    const scatterWins = countWins(math, board, 'scatterPays').map(
      (win): Win => (win.symbol === freeSpins?.symbol ? win : { ...win, type: 'jackpot' }),
    );
    verdict.payout = Math.min(cap, verdict.payout + won * (running || 1) + award(scatterWins));
    verdict.lastBoard = board;
    return cellsOf(board, freeSpins?.symbol).length;
  };

  const scatters = round.mode === 'buy' ? Number.POSITIVE_INFINITY : spin(math.reels.base, false);
  if (holdAndWin && verdict.payout < cap) {
    const held = cellsOf(verdict.lastBoard, holdAndWin.symbol).length;
    if (round.mode === 'buy' || held >= holdAndWin.count) {
      verdict.payout += refereeRespins(holdAndWin, math.board, round, cap - verdict.payout);
    }
  }
  if (!freeSpins || scatters < freeSpins.count) return verdict;
  running = 0;
  const { spins, retrigger, runningMultiplier = false } = freeSpins;
  for (let left = spins; left > 0 && verdict.payout < cap; left--) {
    if (stops.length === 0) throw new Error(`The round ends with ${left} free spins unplayed.`);
    const shown = spin(math.reels.free ?? math.reels.base, runningMultiplier);
    if (retrigger && shown >= retrigger.count) left += retrigger.spins;
  }
  return verdict;
}
