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
function payWays(round: RoundState, symbol: number, matches: number, matchingRows: Int32Array): number {
  const { board, rows, reels, cellFactors } = round;
  let all = 1;
  let ofWilds = 1;
  let length = 0;
  for (; length < reels; length++) {
    const top = length * rows;
    let own = 0;
    let wilds = 0;
    let matching = 0;
    // Arithmetic in place of a branch, which the processor could not predict.
    for (let row = 0; row < rows; row++) matching |= ((matches >> (board[top + row] ?? 0)) & 1) << row;
    if (matching === 0) break;
    for (let left = matching; left !== 0; left &= left - 1) {
      const cell = top + lowestBit(left);
      if (board[cell] === symbol) own++;
      else wilds += cellFactors?.at(cell) || 1;
    }
    matchingRows[length] = matching;
    all *= own + wilds;
    ofWilds *= wilds;
  }
  const ways = Math.min(all - ofWilds, MOST_AMOUNT);
  const pay = ways * (round.pays[symbol * round.payStride + length] ?? 0);
  if (pay === 0) return 0;

  for (let col = 0; col < length; col++) {
    for (let left = matchingRows[col] ?? 0; left !== 0; left &= left - 1)
      markWinner(round, col, lowestBit(left));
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
  /** For each reel of the run in hand, one bit for each row that matches. */
  const matchingRows = new Int32Array(round.reels);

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
        total += payWays(
          round,
          symbol,
          (1 << symbol) | ((takeWilds >> symbol) & 1 ? wilds : 0),
          matchingRows,
        );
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
