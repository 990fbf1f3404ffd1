import * as z from 'zod/mini';
import {
  defineRules,
  type FieldsOf,
  type GameMath,
  type Hooks,
  idOf,
  lastFactors,
  leastPayingCounts,
  lowestBit,
  MOST_AMOUNT,
  markWinner,
  NO_SYMBOL,
  type Position,
  paytable,
  payWin,
  positionsWhere,
  type RoundState,
  wire,
} from '../../mechanic/rules.ts';

/** How many ways the win has. Its cells cover as many reels as it has symbols in a row. */
const winFields = { ways: z.optional(wire.whole) };

declare module '../../mechanic/rules.ts' {
  interface Win extends FieldsOf<typeof winFields> {}
  interface Counters {
    /** The most ways that one win of the round had. */
    mostWays: number;
  }
}

const MANY_WAYS = 6;

/** Pays one symbol for its longest run of reels from the left. `matches` has its bit, and those of the wilds that stand in for it. */
function payWays(round: RoundState, symbol: number, matches: number): number {
  const { board, rows, heights, reels, cellFactors } = round;
  let all = 1;
  let ofWilds = 1;
  let length = 0;
  for (; length < reels; length++) {
    let own = 0;
    let wilds = 0;
    for (let cell = length * rows, end = cell + (heights[length] ?? 0); cell < end; cell++) {
      const shown = board[cell] ?? 0;
      if (shown === symbol) own++;
      else if ((matches >> shown) & 1) wilds += cellFactors?.at(cell) || 1;
    }
    if (own + wilds === 0) break;
    all *= own + wilds;
    ofWilds *= wilds;
  }
  const ways = Math.min(all - ofWilds, MOST_AMOUNT);
  const pay = ways * (round.pays[symbol * round.payStride + length] ?? 0);
  if (pay === 0) return 0;

  for (let col = 0; col < length; col++) {
    for (let row = 0; row < (heights[col] ?? 0); row++)
      if ((matches >> (board[col * rows + row] ?? 0)) & 1) markWinner(round, col, row);
  }
  const amount = payWin(round, symbol, length, pay);
  round.tally.mostWays = Math.max(round.tally.mostWays, ways);
  round.ledger?.count('ways', Math.floor(Math.log2(ways)));
  round.wins?.push({
    type: 'ways',
    symbol: idOf(round, symbol),
    cells: matchingCells(round, matches, length),
    amount,
    ways,
    ...lastFactors(round),
  });
  return amount;
}

function matchingCells(round: RoundState, matches: number, length: number): Position[] {
  return positionsWhere(
    round,
    (cell) => cell < length * round.rows && ((matches >> (round.board[cell] ?? 0)) & 1) === 1,
  );
}

function start(round: RoundState, math: GameMath): Hooks {
  const table = paytable(math);
  const bits = (rows: typeof table): number =>
    rows.reduce((mask, row) => mask | (1 << table.indexOf(row)), 0);
  const wilds = bits(table.filter(({ wild }) => wild));
  const paying = bits(table.filter(({ pays }) => pays.length > 0));
  const takeWilds = paying & ~bits(table.filter(({ scatter }) => scatter));
  const shortest = Math.min(round.reels, ...table.flatMap(({ pays }) => pays.map(({ count }) => count)));
  // For each symbol, one bit for each symbol whose run it can be part of.
  const joins = new Int32Array(NO_SYMBOL + 1);
  for (const [symbol, { wild }] of table.entries()) joins[symbol] = wild ? takeWilds : paying & (1 << symbol);

  return {
    findWins() {
      const { board, rows } = round;
      let common = paying;
      for (let col = 0, cell = 0; col < shortest; col++) {
        let shown = 0;
        for (const end = cell + rows; cell < end; cell++) shown |= joins[board[cell] ?? 0] ?? 0;
        common &= shown;
      }
      let total = 0;
      for (; common !== 0; common &= common - 1) {
        const symbol = lowestBit(common);
        total += payWays(round, symbol, (1 << symbol) | ((takeWilds >> symbol) & 1 ? wilds : 0));
      }
      return total;
    },
  };
}

export default defineRules({
  name: 'ways',
  order: 12,
  start,
  wins: { types: ['ways'], fields: winFields },
  counters: ['mostWays'],
  scenarios: () => ({ 'many-ways': (round) => round.mostWays >= MANY_WAYS && !round.feature }),
  shortcuts: { leastCounts: leastPayingCounts, noDraws: true, spinWin: 'adds' },
});
