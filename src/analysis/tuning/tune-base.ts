import type { GameMath } from '../../engine/game.ts';
import { SeededRandom } from '../../engine/random.ts';
import { Z_95 } from '../sums.ts';
import type { Gauge } from './gauge.ts';
import { matchSwaps } from './match-swaps.ts';
import { rebuiltBaseStrips } from './rebuild-base.ts';
import type { Report, Tuning } from './stages.ts';
import { baseScope, steeredToSigma } from './steer-sigma.ts';
import { SwapPool } from './swap-pool.ts';
import { EXACT_PRECISION, READING_SHARE } from './targets.ts';

/** Single swaps bring an exact RTP this near, and matched pairs do the rest. */
const COARSE = 0.004;
const EXACT_READINGS = 3;
/**
 * In units of the target's precision: how tightly the RTP is read, and how nearly swaps then close the gap. A reading
 * costs 16 times the one before. The last one's errors and the confirmation's come to 0.8 of the precision together.
 */
const PASSES = [
  { reading: 16 * READING_SHARE, tolerance: 4 },
  { reading: 4 * READING_SHARE, tolerance: 1 },
  { reading: READING_SHARE, tolerance: 0.2 },
];
/** The errors of many swaps add up. So an early pass that had a gap of more readings than this is repeated, up to so often. */
const WIDE = 5;
const MOST_REPEATS = 3;

export async function tuneBaseStrips(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const rebuilt = await rebuiltBaseStrips(tuning, gauge, report);
  const math = await steeredToSigma({ ...tuning, math: rebuilt }, gauge, report);
  return (gauge.isAlgebra ? tuneExactly : fineTune)({ ...tuning, math }, gauge, report);
}

/** Reads the RTP ever more tightly, and after each reading swaps stops to make up the difference. */
async function fineTune(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const { targets, seed } = tuning;
  let { math } = tuning;
  const pool = new SwapPool(baseScope(tuning), gauge, new SeededRandom(seed));
  for (const pass of PASSES) {
    const precision = pass.reading * targets.precision;
    for (let repeats = pass === PASSES.at(-1) ? 0 : MOST_REPEATS; repeats >= 0; repeats--) {
      const figures = await gauge.read(math, 'base', precision, (fraction) =>
        report({ stage: 'progress', fraction }),
      );
      report({ stage: 'reading', figures });
      const [before, gap] = [math, targets.rtp - figures.rtp];
      // An early gap that may be the reading's own error is left for the next reading to judge.
      if (pass !== PASSES.at(-1) && Math.abs(gap) <= Z_95 * figures.standardError) break;
      const tolerance = pass.tolerance * targets.precision;
      math = await pool.close(math, { gap, tolerance }, (left) => report({ stage: 'swap', left }));
      if (math === before || Math.abs(gap) < WIDE * precision) break;
    }
  }
  return math;
}

/** With algebra one pass is enough, unless its swaps have changed what the cap costs. */
async function tuneExactly(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const { math: start, targets, seed } = tuning;
  const scope = baseScope(tuning);
  const precision = Math.min(targets.precision, EXACT_PRECISION);
  const random = new SeededRandom(seed);
  const pool = new SwapPool(scope, gauge, random);
  let math = start;
  for (let reading = 0; reading < EXACT_READINGS; reading++) {
    const figures = await gauge.read(math, 'base', precision);
    report({ stage: 'reading', figures });
    let gap = targets.rtp - figures.rtp;
    if (Math.abs(gap) <= precision) break;
    const onSwap = (left: number): void => {
      if (Math.abs(left) < Math.abs(gap)) gap = left;
      report({ stage: 'swap', left });
    };
    math = await pool.close(math, { gap, tolerance: COARSE }, onSwap);
    math = await matchSwaps(math, { gap, tolerance: precision / 4, scope }, gauge, random, onSwap);
  }
  return math;
}
