import { triggersOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import type { Statistics } from '../sums.ts';
import type { Gauge } from './gauge.ts';
import { type Knobs, turnKnobs } from './knobs.ts';
import { searchKnobs } from './search.ts';
import { firstKnobs, MODEST, miss, type Report, ROUGH, roughly, type Tuning } from './stages.ts';
import { SHAPES, type Targets, TOLERANCE } from './targets.ts';

/** Swaps that move the RTP by more than this part would also move the other figures. */
const SLIGHT = 0.03;
/** Swaps that add a hundredth to the RTP add about this many hundredths to σ. */
const SIGMA_PER_RTP = 0.6;
/** σ is read more loosely on strips that are far from the targets, by up to this factor. */
const LOOSEST_SIGMA = 3;
/** Strips that return this many times the target may never end a feature, and their σ is not read. */
const RUNAWAY = 3;

/** The RTP's miss and then the others, in units of what the search must reach. */
function missesOf(figures: Statistics, targets: Targets): number[] {
  const afterSwaps = {
    ...figures,
    sigma: figures.sigma * (targets.rtp / (figures.rtp || targets.rtp)) ** SIGMA_PER_RTP,
  };
  const shapes = SHAPES.map((figure) => {
    const target = targets[figure];
    return target ? miss(afterSwaps[figure], target, TOLERANCE[figure] / 2) : 0;
  });
  // New strips move the RTP in jumps, which would drown out a σ that is hard enough to steer.
  return [miss(figures.rtp, targets.rtp, targets.sigma ? SLIGHT : ROUGH), ...shapes];
}

/** σ takes far longer to read than the other figures, so it is read tightly only on strips that may be the answer. */
async function figuresOf(math: GameMath, targets: Targets, gauge: Gauge): Promise<Statistics> {
  let figures = await roughly(gauge, math, 'base');
  if (!targets.sigma || figures.rtp > RUNAWAY * targets.rtp) return figures;
  for (const looseness of [LOOSEST_SIGMA, 1]) {
    figures = { ...figures, sigma: await gauge.sigmaOf(math, (looseness * TOLERANCE.sigma) / 2) };
    if (missesOf(figures, targets).some((each) => Math.abs(each) > LOOSEST_SIGMA)) break;
  }
  return figures;
}

async function swapsWillDo({ math, targets }: Tuning, gauge: Gauge): Promise<boolean> {
  const figures = await figuresOf(math, targets, gauge);
  const [, ...shapes] = missesOf(figures, targets);
  const reach = SHAPES.some((figure) => targets[figure]) ? SLIGHT : MODEST;
  return Math.abs(miss(figures.rtp, targets.rtp, reach)) <= 1 && shapes.every((each) => Math.abs(each) <= 1);
}

function freeKnobs({ math, targets: { featureRate, sigma } }: Tuning): (keyof Knobs)[] {
  const free: (keyof Knobs)[] = ['spacing', 'tilt'];
  if (triggersOf(math).length > 0 && (featureRate || sigma)) free.push('triggers');
  if (sigma) free.push('peak');
  return free;
}

/** The math with base strips that meet the other targets, and whose RTP is near enough for swaps to do the rest. */
export async function rebuiltBaseStrips(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const { math, targets, seed, spacing, keepsNearStrips } = tuning;
  if (spacing === undefined || (keepsNearStrips && (await swapsWillDo(tuning, gauge)))) return math;
  const mathAt = (knobs: Knobs): GameMath => ({
    ...math,
    reels: { ...math.reels, base: turnKnobs(math, math.reels.base, knobs, seed) },
  });
  // The first strips can be far off, and σ is too slow to read on the whole way from there.
  const start = targets.sigma
    ? await searchKnobs(firstKnobs(tuning), ['spacing'], async (knobs) => [
        miss((await roughly(gauge, mathAt(knobs), 'base')).rtp, targets.rtp, MODEST),
      ])
    : firstKnobs(tuning);
  const best = await searchKnobs(start, freeKnobs(tuning), async (knobs) => {
    const figures = await figuresOf(mathAt(knobs), targets, gauge);
    report({ stage: 'base strips', knobs, figures, showsSigma: targets.sigma !== undefined });
    return missesOf(figures, targets);
  });
  return mathAt(best);
}
