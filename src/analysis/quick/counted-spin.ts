import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { ByCount, CountRules } from '../../engine/config/mechanic-counts.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { cellsOf, heightsOf } from '../../engine/heights.ts';
import { toAmount } from '../../engine/money.ts';
import { amountsByCount, paytable, unitOf } from '../../engine/paytable.ts';
import type { Random } from '../../engine/random.ts';
import { variantsOf } from '../../engine/registry.ts';
import { MOST_AMOUNT } from '../../engine/wins.ts';
import { CountedReels, type CountedSymbols, fitsInWords } from './counted-reels.ts';
import { ValueTable } from './value-table.ts';

/** The count rules of all a game's mechanics as one, if each has them and no two give the same part. */
function joinedRules(math: GameMath, feature: string): CountRules | undefined {
  const all = mechanicsOf(math).map(({ countRules }) => countRules?.(math, feature));
  const parts = all.flatMap((rules = {}) => Object.entries(rules).filter(([, part]) => part !== undefined));
  const joined: CountRules = Object.fromEntries(parts);
  return all.every(Boolean) && Object.keys(joined).length === parts.length ? joined : undefined;
}

/** One kind of spin: that of the named feature, or with '' the base spin. Undefined where counts do not decide it. */
export function countedSpin(game: GameMath, feature: string, strips: Strips): CountedSpin | undefined {
  const math = variantsOf(game).get(feature) ?? game;
  const rules = joinedRules(math, feature);
  if (!rules?.paysByCount) return undefined;
  const { factors, spins, sidePays = [], winFactor } = rules;
  const table = paytable(math);
  const timesFactor = (amounts: readonly number[], symbol: number, isSide: boolean): number[] =>
    amounts.map((amount, count) => Math.min(amount * (winFactor?.(symbol, count, isSide) ?? 1), MOST_AMOUNT));
  const paying = table
    .map(({ id, pays }, symbol) => ({
      id,
      amounts: timesFactor(amountsByCount(pays, cellsOf(math.board) + 1), symbol, false),
    }))
    .filter(({ amounts }) => amounts.some(Boolean));
  const read = [
    ...new Set([factors, spins, ...sidePays].flatMap((part) => table[part?.symbol ?? -1]?.id ?? [])),
  ];
  const symbols: CountedSymbols = { paying, read };
  const heights = heightsOf(math.board);
  const isPlain = paying.every(
    ({ id, amounts }) => !read.includes(id) && amounts.lastIndexOf(0) < amounts.findIndex(Boolean),
  );
  if (!isPlain || !fitsInWords(symbols, heights) || (spins && !table[spins.symbol])) return undefined;

  const asRead = <Part extends { symbol: number }>(part: Part): Part => ({
    ...part,
    symbol: read.indexOf(table[part.symbol]?.id ?? ''),
  });
  const cap = toAmount(math.cap, unitOf(math));
  return new CountedSpin(new CountedReels(strips, heights, symbols, cap, rules.refills), {
    factors:
      factors && asRead({ symbol: factors.symbol, table: new ValueTable(factors.values, factors.weights) }),
    spins: spins && asRead(spins),
    sidePays: sidePays.map(({ symbol, byCount }) =>
      asRead({ symbol, byCount: timesFactor(byCount, symbol, true) }),
    ),
    cap,
  });
}

/** Its symbols are indexes among those that the reels read. */
interface LastBoardRules {
  factors: { symbol: number; table: ValueTable } | undefined;
  spins: CountRules['spins'];
  sidePays: ByCount[];
  cap: number;
}

export class CountedSpin {
  readonly reels: CountedReels;
  readonly rules: LastBoardRules;
  /** What the spins of the feature have won, less what they would have with each value at its mean. See also `addLuckOfOrder`. */
  luck = 0;
  private isRunning = false;
  /** The sum of the values that multiply the spin, and how many they are. */
  private factor = 0;
  private values = 0;
  /** The sum of the feature's board wins, and of each times the values that came before it and half its own. */
  private wins = 0;
  private lateWins = 0;
  /** What the boards of the last spin won, before any multiplier. */
  private boardWins = 0;

  constructor(reels: CountedReels, rules: LastBoardRules) {
    this.reels = reels;
    this.rules = rules;
  }

  startFeature(hasRunningMultiplier: boolean): void {
    this.isRunning = hasRunningMultiplier;
    this.factor = 0;
    this.values = 0;
    this.luck = 0;
    this.wins = 0;
    this.lateWins = 0;
  }

  /** The win of a spin on these stops, before the cap. */
  play(stops: Int32Array, random: Random): number {
    this.boardWins = this.reels.pay(stops);
    return this.multiplied(random) + this.sideWins();
  }

  /** The same for a round's first spin, but it draws no values where they have no win to multiply. */
  playIfWon(stops: Int32Array, random: Random): number {
    this.boardWins = this.reels.pay(stops);
    return (this.boardWins === 0 ? 0 : this.multiplied(random)) + this.sideWins();
  }

  /**
   * Under a running multiplier, a win is worth more the later it comes. This adds half of what the spins so far would
   * have lost in the reverse order. Their number must not hang on how they came out: then both orders are equally likely.
   */
  addLuckOfOrder(): void {
    const mean = (this.isRunning && this.rules.factors?.table.mean) || 0;
    this.luck += mean * (this.lateWins - (this.wins * this.values) / 2);
  }

  /** The spins of the feature that the last spin won. */
  spinsWon(): number {
    const { spins } = this.rules;
    return spins === undefined ? 0 : (spins.byCount[this.reels.count(spins.symbol)] ?? 0);
  }

  /** What the last spin, as a round's first, pays on average over the values that it drew. It did pay `paid`. */
  meanPayout(paid: number): number {
    const { factors, cap } = this.rules;
    const draws = factors === undefined || this.boardWins === 0 ? 0 : this.reels.count(factors.symbol);
    return draws === 0
      ? paid
      : (factors?.table.timesDraws(this.boardWins, draws, this.sideWins(), cap) ?? paid);
  }

  private multiplied(random: Random): number {
    const { factors } = this.rules;
    if (factors === undefined) return this.boardWins;
    const count = this.reels.count(factors.symbol);
    let factor = this.isRunning ? this.factor : 0;
    for (let left = count; left > 0; left--) factor += factors.table.draw(random);
    this.factor = factor;
    this.values = this.isRunning ? this.values + count : count;
    this.wins += this.boardWins;
    this.lateWins += this.boardWins * (this.values - count / 2);
    this.luck += this.boardWins * (factor - this.values * factors.table.mean);
    return this.boardWins * Math.max(1, factor);
  }

  private sideWins(): number {
    const { sidePays } = this.rules;
    let win = 0;
    for (let index = 0; index < sidePays.length; index++) {
      const pays = sidePays[index];
      win += pays?.byCount[this.reels.count(pays.symbol)] ?? 0;
    }
    return win;
  }
}
