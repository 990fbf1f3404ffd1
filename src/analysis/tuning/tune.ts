import { type Mechanic, mechanicsOf, triggersOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { SeededRandom } from '../../engine/random.ts';
import type { BlockRunner } from '../blocks.ts';
import { drawKey } from '../sampling/strata.ts';
import type { Statistics } from '../sums.ts';
import { closeGap } from './close-gap.ts';
import { type Gauge, newGauge } from './gauge.ts';
import { type Knobs, turnKnobs } from './knobs.ts';
import { matchSwaps } from './match-swaps.ts';
import { searchKnobs } from './search.ts';
import { BUY_GAP, EXACT_PRECISION, type Targets, TOLERANCE } from './targets.ts';

export interface Tuning {
  math: GameMath;
  targets: Targets;
  seed: number;
  /** The spacing that the search starts from. Without one, the strips are not rebuilt, only swapped. */
  spacing?: number;
}

export type TuningStep =
  | { stage: `${string} strips`; knobs: Knobs; figures: Statistics }
  | { stage: 'buy cost'; cost: number; rtp: number }
  | { stage: 'weights'; name: string; tilt: number }
  | { stage: 'progress'; fraction: number }
  | { stage: 'reading'; figures: Statistics }
  | { stage: 'swap'; left: number };

type Report = (step: TuningStep) => void;

/** How near the search brings the RTP, as a part of the target. Swaps do the rest. */
const ROUGH = 0.01;
/** Single swaps bring an exact RTP this near, and matched pairs do the rest. */
const COARSE = 0.004;
const EXACT_READINGS = 3;
/** Each reading is this much tighter than the last, and so costs 16 times as much. */
const TIGHTEN = 4;
const FEATURE_STRIP_TRIES = 4;
/** Large enough to show through the noise of a rough reading. */
const TRIAL_TILT = 0.3;

/** Returns the math with new strips, feature weights and buy cost. The caller confirms it by measuring it afresh. */
export async function tune(tuning: Tuning, run: BlockRunner, report: Report = () => {}): Promise<GameMath> {
  const { targets, seed, spacing } = tuning;
  let { math } = tuning;
  if (targets.featureRate && triggersOf(math).length === 0) {
    throw new GameError('This game has no feature, so it cannot be tuned to a feature rate.');
  }
  const gauge = newGauge(math, seed, run);
  math = await tiltWeights(tuning, gauge, report);
  if (spacing !== undefined) {
    const start = { spacing, tilt: 0, triggers: 0 };
    math = await searchFeatureStrips({ ...tuning, math }, start, gauge, report);
    math = await searchBaseStrips({ ...tuning, math }, start, gauge, report);
  }
  math = await (gauge.isAlgebra ? tuneExactly : fineTune)({ ...tuning, math }, gauge, report);
  return (await priced({ ...tuning, math }, gauge, report)).math;
}

function boughtMechanic(math: GameMath): Mechanic | undefined {
  return mechanicsOf(math).find(({ name }) => name === math.buy?.feature);
}

/** Sets the whole cost that brings the RTP of a purchase nearest the target. `gap` is how far above it that is. */
async function priced({ math, targets }: Tuning, gauge: Gauge, report: Report) {
  const { buy } = math;
  if (!buy) return { math, gap: 0 };
  // A reading is in units of the old cost, which may be far from the new one.
  const scale = Math.max((await roughly(gauge, math, 'buy')).rtp / targets.rtp, 1 / buy.cost);
  const reading = await gauge.read(math, 'buy', scale * Math.max(BUY_GAP / 2, targets.precision));
  const worth = reading.rtp * buy.cost;
  const cost = Math.max(1, Math.round(worth / targets.rtp));
  report({ stage: 'buy cost', cost, rtp: worth / cost });
  return { math: { ...math, buy: { ...buy, cost } }, gap: worth / cost - targets.rtp };
}

/** A feature whose worth falls between two whole costs is brought to the nearer one by its weights, if it offers any. */
async function tiltWeights(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const weights = boughtMechanic(tuning.math)?.tuning?.weights;
  if (!weights) return tuning.math;
  const { math, gap } = await priced(tuning, gauge, report);
  if (Math.abs(gap) <= BUY_GAP / 4) return math;
  const worth = async (tilt: number): Promise<number> =>
    (await roughly(gauge, weights.tilted(math, tilt), 'buy')).rtp;
  const slope = ((await worth(TRIAL_TILT)) - (await worth(-TRIAL_TILT))) / (2 * TRIAL_TILT);
  const tilt = Math.max(-TRIAL_TILT, Math.min(TRIAL_TILT, -gap / slope));
  report({ stage: 'weights', name: weights.name, tilt });
  return weights.tilted(math, tilt);
}

function miss(value: number, target: number, tolerance: number): number {
  return Math.log(Math.max(value, target / 1000) / target) / tolerance;
}

/**
 * The buy cost says what the feature is meant to be worth; without one, the feature's strips stay as they are.
 * Strips whose worth falls midway between two whole costs are built again.
 */
async function searchFeatureStrips(tuning: Tuning, start: Knobs, gauge: Gauge, report: Report) {
  const { math, targets, seed } = tuning;
  const set = boughtMechanic(math)?.reelSet;
  const strips = set && math.reels[set];
  let best = { math, gap: Number.POSITIVE_INFINITY };
  if (!strips) return math;
  for (let attempt = 1; attempt <= FEATURE_STRIP_TRIES && Math.abs(best.gap) > BUY_GAP / 2; attempt++) {
    const stripSeed = drawKey(new SeededRandom(seed, attempt));
    const mathAt = (knobs: Knobs): GameMath => ({
      ...math,
      reels: { ...math.reels, [set]: turnKnobs(math, strips, knobs, stripSeed) },
    });
    const found = await searchKnobs(start, ['spacing', 'tilt'], async (knobs) => {
      const figures = await roughly(gauge, mathAt(knobs), 'buy');
      report({ stage: `${set} strips`, knobs, figures });
      return [miss(figures.rtp, targets.rtp, 2 * ROUGH)];
    });
    const next = await priced({ ...tuning, math: mathAt(found) }, gauge, report);
    if (Math.abs(next.gap) < Math.abs(best.gap)) best = next;
  }
  return best.math;
}

async function searchBaseStrips({ math, targets, seed }: Tuning, start: Knobs, gauge: Gauge, report: Report) {
  const mathAt = (knobs: Knobs): GameMath => ({
    ...math,
    reels: { ...math.reels, base: turnKnobs(math, math.reels.base, knobs, seed) },
  });
  const free: (keyof Knobs)[] = targets.featureRate ? ['spacing', 'tilt', 'triggers'] : ['spacing', 'tilt'];
  const best = await searchKnobs(start, free, async (knobs) => {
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

/** The shortest reading there is: strips far from the target may have any variance, and deserve no more. */
function roughly(gauge: Gauge, math: GameMath, mode: 'base' | 'buy'): Promise<Statistics> {
  return gauge.read(math, mode, Number.POSITIVE_INFINITY);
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
