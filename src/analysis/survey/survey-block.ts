import { mathInMode } from '../../engine/config/mode-math.ts';
import { ROUNDS_PER_BLOCK } from '../../engine/dealer.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { openRound, playFeatures } from '../../engine/round.ts';
import { attachLedger, newRoundState } from '../../engine/round-state.ts';
import { EnumeratedStops, GivenStops } from '../given-stops.ts';
import { addRound, emptySums, type Sums } from '../sums.ts';
import { Bookkeeper } from './bookkeeper.ts';
import type { Totals } from './counter.ts';
import { subjectsOf } from './subjects.ts';

/** With the exact method, `rounds` is the number of states and the seed is not used. */
export interface Surveying {
  math: GameMath;
  mode: Mode;
  method: 'exact' | 'simulated';
  seed: number;
  rounds: number;
}

export interface SurveyBlock {
  sums: Sums;
  /** By counter name. */
  totals: Map<string, Totals>;
}

/** Base blocks are the simulator's, so a seed gives both the same rounds. Bought rounds are too slow for that size. */
export const BLOCK_SIZE = { base: ROUNDS_PER_BLOCK, buy: 2_000 };

export function surveyPlayer({
  math: whole,
  mode,
  method,
  seed,
  rounds,
}: Surveying): (block: number) => SurveyBlock {
  const math = mathInMode(whole, mode);
  const opening = openingOf(math, mode);
  const lengths = method === 'exact' ? math.reels.base.map((strip) => strip.length) : [];
  const random = new (method === 'exact' ? EnumeratedStops : GivenStops)(lengths.length);
  const state = newRoundState(math, random);
  const subjects = subjectsOf(math);
  return (block) => {
    const books = new Bookkeeper(state, subjects);
    const sums = emptySums();
    const first = block * BLOCK_SIZE[opening];
    attachLedger(state, books);
    random.reseed(seed, block);
    for (let round = first; round < Math.min(rounds, first + BLOCK_SIZE[opening]); round++) {
      random.enumerate(round, lengths);
      const hasFeature = openRound(state, mode);
      if (opening === 'base') books.countLanding();
      if (hasFeature) playFeatures(state);
      books.endRound();
      addRound(sums, state.tally);
    }
    return {
      sums,
      totals: books.totals(),
    };
  };
}
