import { type Coin, coinValue, type Jackpots } from './coins.ts';
import type { RespinConfig } from './cycle.ts';
import { coinCount, type Grid } from './grid.ts';
import { checkChance } from './landing.ts';
import { checkCount, type Sampler } from './sampler.ts';
import { fullBoardValue, prizesOf } from './settle.ts';

/** As for `landCoins`, or as for `landCount`. */
export type LandingModel = { chance: number } | { count: number | Sampler<number> };

export interface CycleExpectation {
  /** The mean award, before any cap. */
  award: number;
  /** The mean number of respins. */
  spins: number;
  /** The chance of a full board. */
  fullBoard: number;
}

/** The chance that 0, 1, 2… coins land in one respin. */
function landingChances(model: LandingModel, empty: number): number[] {
  if ('chance' in model) {
    const { chance } = model;
    checkChance('exactCycle', chance);
    let ways = 1;
    return Array.from({ length: empty + 1 }, (_, landed) => {
      if (landed > 0) ways *= (empty - landed + 1) / landed;
      return ways * chance ** landed * (1 - chance) ** (empty - landed);
    });
  }
  const { count } = model;
  const { entries, total } =
    typeof count === 'number' ? { entries: [{ item: count, weight: 1 }], total: 1 } : count;
  const chances = new Array<number>(empty + 1).fill(0);
  for (const { item, weight } of entries) {
    const fits = Math.min(checkCount('exactCycle', item), empty);
    chances[fits] = (chances[fits] ?? 0) + weight / total;
  }
  return chances;
}

/**
 * Solves the plain cycle (no effects, factors, extra spins or growth) as a Markov chain over the number of empty
 * cells and the counter. A respin either fills cells or lowers the counter, so each state needs only smaller ones.
 */
export function exactCycle(
  board: Grid,
  config: RespinConfig,
  landing: LandingModel,
  coins: Sampler<Coin>,
  jackpots?: Jackpots,
): CycleExpectation {
  const meanCoin = coins.entries.reduce(
    (sum, { item, weight }) => sum + (weight / coins.total) * coinValue(item, jackpots),
    0,
  );
  const full: CycleExpectation = { award: fullBoardValue(config, jackpots), spins: 0, fullBoard: 1 };
  /** By empty cells: what is still to come, with the counter just reset. */
  const afterReset = [full];
  for (let empty = 1; empty <= board.flat().length - coinCount(board); empty++) {
    const chances = landingChances(landing, empty);
    let lowerCounter: CycleExpectation = { award: 0, spins: 0, fullBoard: 0 };
    for (let counter = 1; counter <= config.respins; counter++) {
      const here = { award: 0, spins: 1, fullBoard: 0 };
      for (const [landed, chance] of chances.entries()) {
        const then = landed === 0 ? lowerCounter : (afterReset[empty - landed] ?? full);
        here.award += chance * (landed * meanCoin + then.award);
        here.spins += chance * then.spins;
        here.fullBoard += chance * then.fullBoard;
      }
      lowerCounter = here;
    }
    afterReset.push(lowerCounter);
  }
  const toCome = afterReset.at(-1) ?? full;
  const locked = prizesOf(board, jackpots, []).reduce((sum, { amount }) => sum + amount, 0);
  return { ...toCome, award: locked + toCome.award };
}
