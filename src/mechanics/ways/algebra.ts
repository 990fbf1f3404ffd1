import {
  type Algebra,
  amountsByCount,
  type GameMath,
  LIMITS,
  type MeanWins,
  paytable,
  type Reading,
  type ReadingRule,
  type ReelWindow,
  type WindowCell,
} from '../../mechanic/index.ts';

/** A reel's cells of the symbol itself, and its wilds, each counted as many times as it multiplies. */
type Matches = [own: number, wilds: number];
type Weight = (cell: WindowCell) => number;

const OWN = LIMITS.rows + 1;

const meanWeight: Weight = ({ factors }) =>
  factors.reduce((sum, [factor, chance]) => sum + (factor || 1) * chance, 0);
const mostWeight: Weight = ({ factors }) => Math.max(1, ...factors.map(([factor]) => factor));

function readingOf(symbol: number, pays: readonly number[], isWild: (symbol: number) => boolean): Reading {
  const matchesIn = ({ cells }: ReelWindow, weight: Weight): Matches => {
    let [own, wilds] = [0, 0];
    for (const cell of cells) {
      if (cell.symbol === symbol) own++;
      else if (isWild(cell.symbol)) wilds += weight(cell);
    }
    return [own, wilds];
  };
  const win = (count: number, ways: number) => ({ symbol, count, pay: ways * (pays[count] ?? 0) });

  // The ways so far are all of them, less those of wilds alone.
  const rule: ReadingRule<[length: number, all: number, ofWilds: number]> = {
    start: [0, 1, 1],
    step([length, all, ofWilds], seen, isLast) {
      if (seen === 0) return { wins: [win(length, all - ofWilds)] };
      const [own, wilds] = [seen % OWN, Math.floor(seen / OWN)];
      const next: [number, number, number] = [length + 1, all * (own + wilds), ofWilds * wilds];
      return isLast ? { wins: [win(next[0], next[1] - next[2])] } : { next };
    },
  };

  // The mean of a product over independent reels is the product of their means.
  const means: Reading['means'] = (reels) => {
    const matches = reels.map((windows) =>
      windows.map((window) => ({ mean: matchesIn(window, meanWeight), chance: window.chance })),
    );
    const over = (reel: number, value: (matches: Matches) => number): number =>
      (matches[reel] ?? []).reduce((sum, { mean, chance }) => sum + chance * value(mean), 0);
    const found: MeanWins = { wins: [], largest: [] };
    let [all, ofWilds, lit, litByWilds, most] = [1, 1, 1, 1, 1];
    for (const [reel, windows] of reels.entries()) {
      all *= over(reel, ([own, wilds]) => own + wilds);
      ofWilds *= over(reel, ([, wilds]) => wilds);
      lit *= over(reel, ([own, wilds]) => Number(own + wilds > 0));
      litByWilds *= over(reel, ([own, wilds]) => Number(own === 0 && wilds > 0));
      most *= Math.max(
        ...windows.map((window) => matchesIn(window, mostWeight)).map(([own, wilds]) => own + wilds),
      );
      const ends = reel + 1 < reels.length ? over(reel + 1, ([own, wilds]) => Number(own + wilds === 0)) : 1;
      if (!pays[reel + 1] || (lit - litByWilds) * ends === 0) continue;
      found.wins.push({ ...win(reel + 1, (all - ofWilds) * ends), chance: (lit - litByWilds) * ends });
      found.largest.push(win(reel + 1, most));
    }
    return found;
  };

  return {
    rule,
    means,
    see(window) {
      const [own, wilds] = matchesIn(window, meanWeight);
      return [[own + OWN * wilds, 1]];
    },
  };
}

export function algebra(math: GameMath): Algebra {
  const table = paytable(math);
  return {
    readings: () =>
      table.flatMap(({ pays, scatter }, symbol) =>
        pays.length > 0
          ? readingOf(
              symbol,
              amountsByCount(pays, math.board.reels + 1),
              (other) => !scatter && table[other]?.wild === true,
            )
          : [],
      ),
  };
}
