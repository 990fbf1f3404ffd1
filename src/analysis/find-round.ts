import type { GameMath, Mode } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { checkMode, openingOf } from '../engine/modes.ts';
import { toAmount } from '../engine/money.ts';
import { SeededRandom } from '../engine/random.ts';
import { playRound } from '../engine/round.ts';
import { newRoundState } from '../engine/round-state.ts';
import { checkScenario } from '../engine/scenarios.ts';
import type { BlockRunner } from './blocks.ts';

/** A kind of round. `least` and `most` are in bets, and are both included. */
export interface RoundFilter {
  mode: Mode;
  least?: number;
  most?: number;
  /** It must fit every one. */
  scenarios: string[];
}

export interface Search {
  math: GameMath;
  filter: RoundFilter;
  /** The seed to search upwards from. */
  from: number;
}

/** A bought round costs about fifty base ones. */
export const SEARCH_LIMIT = { base: 50_000_000, buy: 1_000_000 };
const SEEDS_PER_BLOCK = { base: 20_000, buy: 500 };
const MOST_BLOCKS_AT_ONCE = 64;

/** A block's result is the first of its seeds whose first round fits the filter. */
export function searchPlayer({ math, filter, from }: Search): (block: number) => number | null {
  const { mode } = filter;
  const size = SEEDS_PER_BLOCK[openingOf(math, mode)];
  const random = new SeededRandom(from);
  const state = newRoundState(math, random);
  const { unit } = state.tally;
  const [least, most] = [toAmount(filter.least ?? 0, unit), toAmount(filter.most ?? math.cap, unit)];
  const scenarios = filter.scenarios.map((name) => checkScenario(math, name));
  return (block) => {
    const first = from + block * size;
    for (let seed = first; seed < first + size; seed++) {
      random.reseed(seed);
      const tally = playRound(state, mode);
      if (tally.payout >= least && tally.payout <= most && scenarios.every((fits) => fits(tally)))
        return seed;
    }
    return null;
  };
}

function refuseImpossible({ math, filter }: Search): void {
  const { least = 0, most = math.cap } = filter;
  checkMode(math, filter.mode);
  for (const name of filter.scenarios) checkScenario(math, name);
  if (least > math.cap) throw new GameError(`No round pays ${least}×: the cap is ${math.cap}×.`);
  if (least > most)
    throw new GameError(`No round pays from ${least}× to ${most}×. Give the lower amount first.`);
}

/** The first seed whose first round fits. If there is none, the error says how far the search looked. */
export async function findRound(
  search: Search,
  run: BlockRunner,
  limit: number = SEARCH_LIMIT[openingOf(search.math, search.filter.mode)],
  onProgress?: (fraction: number) => void,
): Promise<number> {
  refuseImpossible(search);
  const size = SEEDS_PER_BLOCK[openingOf(search.math, search.filter.mode)];
  const blocks = Math.ceil(limit / size);
  for (let done = 0; done < blocks; ) {
    const to = Math.min(blocks, done + Math.min(done + 1, MOST_BLOCKS_AT_ONCE));
    const found: number[] = [];
    await run(search, done, to, (seed) => seed !== null && found.push(seed));
    if (found[0] !== undefined) return found[0];
    done = to;
    onProgress?.(done / blocks);
  }
  const searched = (blocks * size).toLocaleString('en');
  throw new GameError(`No such round came up in ${searched} rounds, searched from seed ${search.from}.`);
}
