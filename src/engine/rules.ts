import type { GameMath, Strips } from './game.ts';
import { compileHold, type HoldRules } from './holdwin/feature/rules.ts';
import { jackpotSymbols } from './jackpots.ts';
import { compileLines, type LineRules } from './lines/line-wins.ts';
import { toHundredths } from './money.ts';
import { type Pay, type PaytableRow, paytable } from './paytable.ts';
import { compileReelSet, type ReelSet } from './reel-set.ts';
import { risingEntries, type WeightTable, weightTable } from './weights.ts';

export const NO_SYMBOL = -1;

/** The strips and multiplier values of the base game, or of free spins. */
export interface SpinRules {
  readonly reelSet: ReelSet;
  readonly factors: Int32Array;
  readonly factorWeights: WeightTable;
}

export interface FreeSpinRules {
  readonly symbol: number;
  readonly count: number;
  readonly spins: number;
  readonly retrigger: { count: number; spins: number } | undefined;
  readonly runningMultiplier: boolean;
  readonly spin: SpinRules;
}

/** A game's math as indexes and typed arrays. Amounts are hundredths of the bet. */
export interface Rules {
  readonly ids: readonly string[];
  readonly reels: number;
  readonly rows: number;
  readonly cap: number;
  /** Both tables are read at `symbol * payStride + count`. */
  readonly pays: Int32Array;
  readonly scatterPays: Int32Array;
  readonly payStride: number;
  readonly payingScatters: Int32Array;
  readonly jackpots: readonly boolean[];
  readonly lines: LineRules | null;
  readonly tumbles: boolean;
  readonly multiplier: number;
  readonly base: SpinRules;
  readonly freeSpins: FreeSpinRules | null;
  readonly hold: HoldRules | null;
  readonly buy: GameMath['buy'];
}

export function compileRules(math: GameMath): Rules {
  const table = paytable(math);
  const ids = table.map(({ id }) => id);
  const { tumble = false, multipliers, freeSpins, holdAndWin } = math.features ?? {};
  const payStride = math.board.reels * math.board.rows + 1;
  const jackpots = jackpotSymbols(math);
  const thresholds = table.map((row) => leastThatMatters(row, math));

  const spinRules = (strips: Strips, values: Record<string, number> = {}): SpinRules => ({
    reelSet: compileReelSet(strips, math.board.rows, ids, thresholds),
    factors: Int32Array.from(risingEntries(values), ([factor]) => factor),
    factorWeights: weightTable(risingEntries(values).map(([, weight]) => weight)),
  });

  return {
    ids,
    reels: math.board.reels,
    rows: math.board.rows,
    cap: toHundredths(math.cap),
    pays: Int32Array.from(table.flatMap(({ pays }) => amountByCount(pays, payStride))),
    scatterPays: Int32Array.from(table.flatMap(({ scatterPays }) => amountByCount(scatterPays, payStride))),
    payStride,
    payingScatters: Int32Array.from(
      table.flatMap((row, symbol) => (row.scatterPays.length > 0 ? [symbol] : [])),
    ),
    jackpots: ids.map((id) => jackpots.includes(id)),
    lines: math.lines ? compileLines(math.lines, math.board.rows, table) : null,
    tumbles: tumble,
    multiplier: multipliers ? ids.indexOf(multipliers.symbol) : NO_SYMBOL,
    base: spinRules(math.reels.base, multipliers?.values.base),
    freeSpins: freeSpins
      ? {
          symbol: ids.indexOf(freeSpins.symbol),
          count: freeSpins.count,
          spins: freeSpins.spins,
          retrigger: freeSpins.retrigger,
          runningMultiplier: freeSpins.runningMultiplier ?? false,
          spin: spinRules(
            math.reels.free ?? math.reels.base,
            multipliers?.values.free ?? multipliers?.values.base,
          ),
        }
      : null,
    hold: holdAndWin ? compileHold(holdAndWin, ids.indexOf(holdAndWin.symbol)) : null,
    buy: math.buy,
  };
}

function amountByCount(pays: readonly Pay[], length: number): number[] {
  return Array.from({ length }, (_, count) => pays.findLast((pay) => pay.count <= count)?.amount ?? 0);
}

/** With fewer of this symbol on the board, and of every other, nothing can happen. */
function leastThatMatters({ id, pays, scatterPays, wild }: PaytableRow, { features }: GameMath): number {
  const { multipliers, freeSpins, holdAndWin } = features ?? {};
  const counts = [pays[0]?.count, scatterPays[0]?.count];
  if (wild || id === multipliers?.symbol || id === holdAndWin?.symbol) counts.push(1);
  if (id === freeSpins?.symbol) counts.push(freeSpins.count, freeSpins.retrigger?.count);
  return Math.min(...counts.map((count) => count ?? Number.POSITIVE_INFINITY));
}
