import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { SeededRandom } from '../../engine/random.ts';
import { addRound, emptySums, type Sums } from '../sums.ts';
import { exactMeanWin, openingValuer } from './mean-win.ts';
import { BLOCK_FEATURES, BLOCK_OPENINGS, type Plan } from './plan.ts';
import { splitRound } from './split-round.ts';
import { allot, drawKey, drawLanding, type StopCodes, type Stratum, strataOf } from './strata.ts';

/** Two samplings that differ only in `math` play the same stops with the same draws. */
export interface Sampling {
  math: GameMath;
  mode: Mode;
  seed: number;
  codes: StopCodes;
  plan: Plan;
}

const MOST_REPEATS = 500;

/** Each block is an independent, unbiased estimate of the sums of as many ordinary rounds. */
export function blockSampler({ math: whole, mode, seed, codes, plan }: Sampling): (block: number) => Sums {
  const math = mathInMode(whole, mode);
  const isBought = openingOf(math, mode) === 'buy';
  const random = new SeededRandom(seed);
  const { round, landing, open, finish } = splitRound(math, mode);
  const { tally } = round;
  const drawsEveryStop = !isBought && codes.every(({ length, stops }) => stops.length === length);
  const openingValue = openingValuer(round, math, drawsEveryStop ? exactMeanWin(math) : undefined);
  const openings = isBought ? BLOCK_FEATURES : (plan.openings ?? BLOCK_OPENINGS);
  const strata = strataOf(codes);
  const shareOf = ({ chance, code }: Stratum): number => chance * (plan.emphasis.get(code) ?? 1);

  return (block) => {
    random.reseed(seed, block);
    const key = drawKey(random);
    const sums = emptySums();
    let sample = 0;
    for (const { stratum, count, weight } of allot(strata, shareOf, openings, random)) {
      const repeats = Math.max(1, Math.min(MOST_REPEATS, Math.round(weight * plan.repeats)));
      for (const end = sample + count; sample < end; sample++) {
        drawLanding(stratum, random, landing);
        const feature = open(key, sample);
        // Trades the opening's drawn payout, which is added below, for its mean.
        sums.payout += weight * (openingValue() - tally.payout);
        if (!feature) addRound(sums, tally, weight);
        for (let repeat = 0; feature && repeat < repeats; repeat++) {
          finish(key, sample, repeat);
          addRound(sums, tally, weight / repeats);
        }
      }
    }
    return { ...sums, rounds: openings };
  };
}
