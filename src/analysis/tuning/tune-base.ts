import type { GameMath } from '../../engine/game.ts';
import { SeededRandom } from '../../engine/random.ts';
import { closeGap } from './close-gap.ts';
import type { Gauge } from './gauge.ts';
import { type Knobs, turnKnobs } from './knobs.ts';
import { matchSwaps } from './match-swaps.ts';
import { searchKnobs } from './search.ts';
import { firstKnobs, miss, type Report, ROUGH, roughly, type Tuning } from './stages.ts';
import { EXACT_PRECISION, TOLERANCE } from './targets.ts';

/** Single swaps bring an exact RTP this near, and matched pairs do the rest. */
const COARSE = 0.004;
const EXACT_READINGS = 3;
/** Each reading is this much tighter than the last, and so costs 16 times as much. */
const TIGHTEN = 4;

export async function tuneBaseStrips(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const math = tuning.spacing === undefined ? tuning.math : await searchBaseStrips(tuning, gauge, report);
  return (gauge.isAlgebra ? tuneExactly : fineTune)({ ...tuning, math }, gauge, report);
}

async function searchBaseStrips(tuning: Tuning, gauge: Gauge, report: Report) {
  const { math, targets, seed } = tuning;
  const mathAt = (knobs: Knobs): GameMath => ({
    ...math,
    reels: { ...math.reels, base: turnKnobs(math, math.reels.base, knobs, seed) },
  });
  const free: (keyof Knobs)[] = targets.featureRate ? ['spacing', 'tilt', 'triggers'] : ['spacing', 'tilt'];
  const best = await searchKnobs(firstKnobs(tuning), free, async (knobs) => {
    const figures = await roughly(gauge, mathAt(knobs), 'base');
    report({ stage: 'base strips', knobs, figures });
    const rates = (['hitRate', 'featureRate'] as const).map((figure) => {
      const target = targets[figure];
      return target ? miss(figures[figure], target, TOLERANCE[figure] / 2) : 0;
    });
    return [miss(figures.rtp, targets.rtp, ROUGH), ...rates];
  });
  return mathAt(best);
}

/** Reads the RTP ever more tightly, and after each reading swaps stops to make up the difference. */
async function fineTune(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const { targets, seed } = tuning;
  let { math } = tuning;
  const random = new SeededRandom(seed);
  for (const power of [2, 1, 0]) {
    const precision = targets.precision * TIGHTEN ** power;
    const figures = await gauge.read(math, 'base', precision, (fraction) =>
      report({ stage: 'progress', fraction }),
    );
    report({ stage: 'reading', figures });
    const goal = { gap: targets.rtp - figures.rtp, tolerance: precision / 3 };
    math = await closeGap(math, goal, gauge, random, (left) => report({ stage: 'swap', left }));
  }
  return math;
}

/** With algebra one pass is enough, unless its swaps have changed what the cap costs. */
async function tuneExactly(
  { math: start, targets, seed }: Tuning,
  gauge: Gauge,
  report: Report,
): Promise<GameMath> {
  const precision = Math.min(targets.precision, EXACT_PRECISION);
  const random = new SeededRandom(seed);
  let math = start;
  for (let reading = 0; reading < EXACT_READINGS; reading++) {
    const figures = await gauge.read(math, 'base', precision);
    report({ stage: 'reading', figures });
    let gap = targets.rtp - figures.rtp;
    if (Math.abs(gap) <= precision) break;
    const onSwap = (left: number): void => {
      gap = left;
      report({ stage: 'swap', left });
    };
    math = await closeGap(math, { gap, tolerance: COARSE }, gauge, random, onSwap);
    math = await matchSwaps(math, { gap, tolerance: precision / 4 }, gauge, random, onSwap);
  }
  return math;
}
