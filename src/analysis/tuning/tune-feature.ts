import { type Mechanic, mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { SeededRandom } from '../../engine/random.ts';
import { drawKey } from '../sampling/sample-random.ts';
import type { Gauge } from './gauge.ts';
import { type Knobs, turnKnobs } from './knobs.ts';
import { searchKnobs } from './search.ts';
import { firstKnobs, MODEST, miss, type Report, ROUGH, roughly, type Tuning } from './stages.ts';
import { SwapPool } from './swap-pool.ts';
import { BUY_GAP } from './targets.ts';

/** How tightly a purchase is read, and how near its cost must then bring it. The rest of `BUY_GAP` is for the confirmation. */
const READING = 0.4 * BUY_GAP;
const NEAR = BUY_GAP / 4;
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
  const reading = await gauge.read(math, mode, scale * Math.max(READING, targets.precision));
  const worth = reading.rtp * before;
  const whole = Math.max(1, Math.round(worth / targets.rtp));
  const isTooFar = math.modes?.[mode] && Math.abs(worth / whole - targets.rtp) > NEAR;
  const cost = isTooFar ? Math.max(1, Math.round((100 * worth) / targets.rtp) / 100) : whole;
  report({ stage: 'buy cost', mode, cost, rtp: worth / cost });
  return { math: withCost(math, mode, cost), gap: worth / cost - targets.rtp };
}

/**
 * Prices a purchase. Where its worth falls between two whole costs, it is brought to the nearer one: by its feature's
 * weights if it offers any, and otherwise by swaps on the strips named `set`.
 */
export async function fittedToCost(
  tuning: Tuning,
  { mode, set }: { mode: Mode; set: string | undefined },
  gauge: Gauge,
  report: Report,
): Promise<GameMath> {
  const { math, gap } = await priced(tuning, mode, gauge, report);
  const tolerance = Math.max(NEAR, tuning.targets.precision / 2);
  if (Math.abs(gap) <= tolerance) return math;
  const weights = boughtMechanic(math, mode)?.tuning?.weights;
  if (!weights) {
    if (set === undefined) return math;
    const pool = new SwapPool({ mode, set }, gauge, new SeededRandom(tuning.seed, 1));
    return pool.close(math, { gap: -gap, tolerance }, (left) => report({ stage: 'swap', left }));
  }
  const worth = async (tilt: number): Promise<number> =>
    (await roughly(gauge, weights.tilted(math, tilt), mode)).rtp;
  const slope = ((await worth(TRIAL_TILT)) - (await worth(-TRIAL_TILT))) / (2 * TRIAL_TILT);
  const tilt = Math.max(-TRIAL_TILT, Math.min(TRIAL_TILT, -gap / slope));
  report({ stage: 'weights', name: weights.name, tilt });
  return weights.tilted(math, tilt);
}

/** The strips that a purchase plays, unless they are the base game's. A feature with none may start one that has. */
export function boughtStrips(math: GameMath, mode: Mode): string | undefined {
  const { reels, feature } = checkMode(math, mode);
  const mechanic = boughtMechanic(math, mode);
  const started = mechanic?.starts?.(math).map((start) => start.feature) ?? [];
  const played = mechanicsOf(math).filter(({ name }) => name === feature || started.includes(name));
  return reels ?? played.map(({ reelSet }) => reelSet).find((set) => set && math.reels[set]);
}

/** The cost of a purchase says what its feature is meant to be worth. The strips named `set` are rebuilt for that. */
export async function rebuiltFeatureStrips(
  tuning: Tuning,
  { mode, set }: { mode: Mode; set: string | undefined },
  gauge: Gauge,
  report: Report,
): Promise<GameMath> {
  const { math, targets, seed, spacing, keepsNearStrips } = tuning;
  const strips = set && math.reels[set];
  if (!strips || spacing === undefined) return math;
  if (keepsNearStrips && Math.abs(miss((await roughly(gauge, math, mode)).rtp, targets.rtp, MODEST)) <= 1)
    return math;
  const stripSeed = drawKey(new SeededRandom(seed, 1));
  const mathAt = (knobs: Knobs): GameMath => ({
    ...math,
    reels: { ...math.reels, [set]: turnKnobs(math, strips, knobs, stripSeed) },
  });
  const found = await searchKnobs(firstKnobs(tuning), ['spacing', 'tilt'], async (knobs) => {
    const figures = await roughly(gauge, mathAt(knobs), mode);
    report({ stage: `${set} strips`, knobs, figures });
    return [miss(figures.rtp, targets.rtp, 2 * ROUGH)];
  });
  return mathAt(found);
}
