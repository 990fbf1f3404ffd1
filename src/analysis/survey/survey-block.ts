import { ROUNDS_PER_BLOCK } from '../../engine/dealer.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { newPlay } from '../../engine/play.ts';
import { openRound, playFeature } from '../../engine/round.ts';
import { compileRules } from '../../engine/rules.ts';
import { GivenStops } from '../given-stops.ts';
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
  math,
  mode,
  method,
  seed,
  rounds,
}: Surveying): (block: number) => SurveyBlock {
  const lengths = method === 'exact' ? math.reels.base.map((strip) => strip.length) : [];
  const random = new GivenStops(lengths.length);
  const play = newPlay(compileRules(math), random);
  const subjects = subjectsOf(math);
  return (block) => {
    const keeper = new Bookkeeper(play, math, subjects);
    const sums = emptySums();
    const first = block * BLOCK_SIZE[mode];
    play.ledger = keeper;
    random.reseed(seed, block);
    for (let round = first; round < Math.min(rounds, first + BLOCK_SIZE[mode]); round++) {
      random.enumerate(round, lengths);
      const feature = openRound(play, mode);
      if (mode === 'base') keeper.countLanding();
      if (feature) playFeature(play, feature, mode);
      keeper.endRound();
      addRound(sums, play.tally);
    }
    return {
      sums,
      totals: new Map(Object.entries(keeper.counters).map(([name, { totals }]) => [name, totals])),
    };
  };
}
