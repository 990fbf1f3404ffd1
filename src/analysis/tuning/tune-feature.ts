import { type Mechanic, mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { SeededRandom } from '../../engine/random.ts';
import { drawKey } from '../sampling/sample-random.ts';
import type { Gauge } from './gauge.ts';
import { type Knobs, turnKnobs } from './knobs.ts';
import { searchKnobs } from './search.ts';
import { firstKnobs, miss, type Report, ROUGH, roughly, type Tuning } from './stages.ts';
import { BUY_GAP } from './targets.ts';

const FEATURE_STRIP_TRIES = 4;
/** Large enough to show through the noise of a rough reading. */
const TRIAL_TILT = 0.3;

function boughtMechanic(math: GameMath, mode: Mode): Mechanic | undefined {
  return mechanicsOf(math).find(({ name }) => name === checkMode(math, mode).feature);
}

function withCost(math: GameMath, mode: Mode, cost: number): GameMath {
  return math.buy && mode === 'buy'
    ? { ...math, buy: { ...math.buy, cost } }
    : { ...math, modes: { ...math.modes, [mode]: { ...math.modes?.[mode], cost } } };
}

/**
 * Sets the whole cost that brings the RTP of a purchase nearest the target. `gap` is how far above it that is.
 * Under `modes` a cost may have decimals, and gets them where no whole one is near enough.
 */
export async function priced({ math, targets }: Tuning, mode: Mode, gauge: Gauge, report: Report) {
  const { cost: before } = checkMode(math, mode);
  // A reading is in units of the old cost, which may be far from the new one.
  const scale = Math.max((await roughly(gauge, math, mode)).rtp / targets.rtp, 1 / before);
  const reading = await gauge.read(math, mode, scale * Math.max(BUY_GAP / 2, targets.precision));
  const worth = reading.rtp * before;
  const whole = Math.max(1, Math.round(worth / targets.rtp));
  const isTooFar = math.modes?.[mode] && Math.abs(worth / whole - targets.rtp) > BUY_GAP / 2;
  const cost = isTooFar ? Math.max(1, Math.round((100 * worth) / targets.rtp) / 100) : whole;
  report({ stage: 'buy cost', mode, cost, rtp: worth / cost });
  return { math: withCost(math, mode, cost), gap: worth / cost - targets.rtp };
}

/** A feature whose worth falls between two whole costs is brought to the nearer one by its weights, if it offers any. */
export async function tiltWeights(
  tuning: Tuning,
  mode: Mode,
  gauge: Gauge,
  report: Report,
): Promise<GameMath> {
  const weights = boughtMechanic(tuning.math, mode)?.tuning?.weights;
  if (!weights) return tuning.math;
  const { math, gap } = await priced(tuning, mode, gauge, report);
  if (Math.abs(gap) <= BUY_GAP / 4) return math;
  const worth = async (tilt: number): Promise<number> =>
    (await roughly(gauge, weights.tilted(math, tilt), mode)).rtp;
  const slope = ((await worth(TRIAL_TILT)) - (await worth(-TRIAL_TILT))) / (2 * TRIAL_TILT);
  const tilt = Math.max(-TRIAL_TILT, Math.min(TRIAL_TILT, -gap / slope));
  report({ stage: 'weights', name: weights.name, tilt });
  return weights.tilted(math, tilt);
}

/**
 * The buy cost says what the feature is meant to be worth; without one, the feature's strips stay as they are.
 * Strips whose worth falls midway between two whole costs are built again.
 */
export async function searchFeatureStrips(tuning: Tuning, mode: Mode, gauge: Gauge, report: Report) {
  const { math, targets, seed } = tuning;
  const set = checkMode(math, mode).reels ?? boughtMechanic(math, mode)?.reelSet;
  const strips = set && math.reels[set];
  let best = { math, gap: Number.POSITIVE_INFINITY };
  if (!strips) return math;
  for (let attempt = 1; attempt <= FEATURE_STRIP_TRIES && Math.abs(best.gap) > BUY_GAP / 2; attempt++) {
    const stripSeed = drawKey(new SeededRandom(seed, attempt));
    const mathAt = (knobs: Knobs): GameMath => ({
      ...math,
      reels: { ...math.reels, [set]: turnKnobs(math, strips, knobs, stripSeed) },
    });
    const found = await searchKnobs(firstKnobs(tuning), ['spacing', 'tilt'], async (knobs) => {
      const figures = await roughly(gauge, mathAt(knobs), mode);
      report({ stage: `${set} strips`, knobs, figures });
      return [miss(figures.rtp, targets.rtp, 2 * ROUGH)];
    });
    const next = await priced({ ...tuning, math: mathAt(found) }, mode, gauge, report);
    if (Math.abs(next.gap) < Math.abs(best.gap)) best = next;
  }
  return best.math;
}
