import { LIMITS } from '../../engine/config/limits.ts';

/** One way in which a spin can end: what it wins, as an amount, and how many spins of the feature. */
export interface Outcome {
  win: number;
  spins: number;
  chance: number;
}

/** One kind of win in a spin: its mean amount, and how many there are on average. */
export interface WinMean {
  symbol: number;
  count: number;
  isSide: boolean;
  amount: number;
  hits: number;
}

/** What is known of one kind of spin, whether by algebra or by playing every combination of its stops. */
export interface SpinFigures {
  mean: number;
  wins: WinMean[];
  /** The chance of each number of spins that it can win, 0 among them. */
  awards: Map<number, number>;
  /** No spin wins more. It is a bound, and may be out of reach. */
  most: number;
  /** All of them, where that is known. No two have the same win and spins. */
  outcomes?: Outcome[] | undefined;
}

/** A round is an opening, which may win spins of a feature. As it opens, the feature becomes one of several kinds. */
export interface RoundFigures {
  opening: SpinFigures;
  featureSpins: { chance: number; spin: SpinFigures }[];
  /** The part of the opening that is a draw from a table. `rateAlone` is how often it comes in a round that wins no spins. */
  table?: { name: string; rate: number; rateAlone: number; mean: number };
}

export function sumOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, value: number): void {
  sums.set(key, (sums.get(key) ?? 0) + value);
}

/** How many spins it wins on average. */
export function meanAward({ awards }: SpinFigures): number {
  return sumOf(awards, ([spins, chance]) => spins * chance);
}

/** Adds up wins of the same kind. */
export function mergedWins(wins: Iterable<WinMean>): WinMean[] {
  const kinds = new Map<number, WinMean>();
  for (const win of wins) {
    const key = 2 * (win.count * LIMITS.symbols + win.symbol) + Number(win.isSide);
    const sum = kinds.get(key) ?? { ...win, amount: 0, hits: 0 };
    sum.amount += win.amount;
    sum.hits += win.hits;
    kinds.set(key, sum);
  }
  return [...kinds.values()];
}

/** A purchase wins nothing but spins. */
export function purchase(spins: number): SpinFigures {
  return {
    mean: 0,
    wins: [],
    awards: new Map([[spins, 1]]),
    most: 0,
    outcomes: [{ win: 0, spins, chance: 1 }],
  };
}
