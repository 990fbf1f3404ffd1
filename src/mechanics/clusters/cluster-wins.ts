import {
  type GameMath,
  idOf,
  lastFactors,
  lowestBit,
  markWinner,
  NO_SYMBOL,
  type Position,
  paytable,
  payWin,
  positionsWhere,
  type RoundState,
} from '../../mechanic/rules.ts';
import { bitCount, findHubs, flood, type Packing, packingOf } from './bit-board.ts';

interface Payer {
  symbol: number;
  /** The smallest cluster that pays. */
  least: number;
  takesWilds: boolean;
}

/** The sets of cells that a board is read with. They are made once. */
interface Reader {
  readonly packing: Packing;
  /** The cells of each symbol, at `symbol * stride`. */
  readonly shown: Int32Array;
  readonly wilds: Int32Array;
  /** The cells that count as the symbol in hand, those from which a cluster is still to be sought, and one cluster. */
  readonly matching: Int32Array;
  readonly seeds: Int32Array;
  readonly cluster: Int32Array;
}

/** Makes the function that pays a board's clusters. */
export function clusterReader(round: RoundState, math: GameMath): () => number {
  const packing = packingOf(round.reels, round.rows);
  const { stride, words, wordOf, bitOf } = packing;
  const table = paytable(math);
  const wildSymbols = table.flatMap(({ wild }, symbol) => (wild ? [symbol] : []));
  const payers = table.flatMap(({ pays: [first], scatter }, symbol): Payer[] =>
    first ? [{ symbol, least: first.count, takesWilds: !scatter }] : [],
  );
  const newSet = (): Int32Array => new Int32Array(stride);
  const shown = new Int32Array((NO_SYMBOL + 1) * stride);
  const wilds = newSet();
  const reader = { packing, shown, wilds, matching: newSet(), seeds: newSet(), cluster: newSet() };
  const inUse = table.length * stride;

  return () => {
    const { board } = round;
    for (let at = 0; at < inUse; at++) shown[at] = 0;
    for (let cell = 0; cell < board.length; cell++) {
      const at = (board[cell] ?? 0) * stride + (wordOf[cell] ?? 0);
      shown[at] = (shown[at] ?? 0) | (bitOf[cell] ?? 0);
    }
    for (let word = 1; word <= words; word++) {
      let bits = 0;
      for (let index = 0; index < wildSymbols.length; index++)
        bits |= shown[(wildSymbols[index] ?? 0) * stride + word] ?? 0;
      wilds[word] = bits;
    }
    let total = 0;
    for (let index = 0; index < payers.length; index++) {
      const payer = payers[index];
      if (payer) total += paySymbol(round, reader, payer);
    }
    return total;
  };
}

function paySymbol(round: RoundState, reader: Reader, { symbol, least, takesWilds }: Payer): number {
  const { packing, shown, wilds, matching, seeds, cluster } = reader;
  const { words, stride } = packing;
  const own = symbol * stride;
  for (let word = 1; word <= words; word++)
    seeds[word] = matching[word] = (shown[own + word] ?? 0) | (takesWilds ? (wilds[word] ?? 0) : 0);
  if (least > 2) findHubs(packing, matching, seeds);

  let total = 0;
  for (let first = 1; first <= words; first++) {
    for (let left = seeds[first] ?? 0; left !== 0; left = seeds[first] ?? 0) {
      for (let word = 1; word <= words; word++) cluster[word] = word === first ? left & -left : 0;
      flood(packing, matching, cluster);
      let size = 0;
      let natural = 0;
      for (let word = 1; word <= words; word++) {
        const bits = cluster[word] ?? 0;
        seeds[word] = (seeds[word] ?? 0) & ~bits;
        size += bitCount(bits);
        natural |= bits & (shown[own + word] ?? 0);
      }
      if (size >= least && natural !== 0) total += award(round, reader, symbol, size);
    }
  }
  return total;
}

function award(round: RoundState, reader: Reader, symbol: number, size: number): number {
  const { packing, cluster } = reader;
  const { rows, reelsPerWord, words } = packing;
  const { cellFactors, tally } = round;
  let factor = 0;
  for (let word = 1; word <= words; word++) {
    for (let left = cluster[word] ?? 0; left !== 0; left &= left - 1) {
      const cell = (word - 1) * reelsPerWord * rows + lowestBit(left);
      markWinner(round, (cell / rows) | 0, cell % rows);
      if (cellFactors === null) continue;
      const own = cellFactors.at(cell);
      if (own > 0) factor = factor === 0 ? own : cellFactors.join(factor, own);
    }
  }
  const amount = payWin(round, symbol, size, round.pays[symbol * round.payStride + size] ?? 0, factor || 1);
  tally.largestCluster = Math.max(tally.largestCluster, size);
  round.ledger?.count('clusterSizes', size);
  round.wins?.push({
    type: 'cluster',
    symbol: idOf(round, symbol),
    cells: positionsIn(round, reader),
    amount,
    ...lastFactors(round),
  });
  return amount;
}

function positionsIn(round: RoundState, { packing: { wordOf, bitOf }, cluster }: Reader): Position[] {
  return positionsWhere(round, (cell) => ((cluster[wordOf[cell] ?? 0] ?? 0) & (bitOf[cell] ?? 0)) !== 0);
}
