import type { GameMath } from '../../engine/game.ts';
import { type Random, SeededRandom } from '../../engine/random.ts';
import type { Gauge } from './gauge.ts';
import { plainSymbols } from './knobs.ts';
import { type Report, ROUGH, roughly, type Tuning } from './stages.ts';
import { SwapPool } from './swap-pool.ts';
import { BASE_GAME, isAllowed, randomSwap, type Scope, swapped } from './swaps.ts';
import { TOLERANCE } from './targets.ts';

const TURNS = 8;
/** The first change, and the largest, as parts of the best symbol's stops. */
const FIRST_STEP = 0.08;
const LONGEST_STEP = 0.25;

/** With a target for σ, the swaps that mend the RTP leave the best symbol alone, since σ rests on it. */
export function baseScope({ math, targets }: Tuning): Scope {
  return { ...BASE_GAME, spares: targets.sigma ? plainSymbols(math)[0] : undefined };
}

/** The math with so many more stops of the best symbol, or fewer, as far as the strips allow. */
function withMoreOfBest(start: GameMath, more: number, random: Random): GameMath {
  const [best = '', ...others] = plainSymbols(start);
  let math = start;
  for (let left = Math.abs(more); left > 0 && others.length > 0; left--) {
    const other = others[random.below(others.length)] ?? '';
    const trade = more > 0 ? { from: other, to: best } : { from: best, to: other };
    const swap = randomSwap(math, BASE_GAME, random, trade);
    if (swap && isAllowed(math, swap)) math = swapped(math, swap);
  }
  return math;
}

/**
 * Brings σ the rest of the way, where new strips are too coarse a means. Each turn swaps the RTP back to its target,
 * reads σ, and changes the number of the best symbol's stops by what the last change has taught. Returns the nearest seen.
 */
export async function steeredToSigma(tuning: Tuning, gauge: Gauge, report: Report): Promise<GameMath> {
  const { sigma: target, rtp } = tuning.targets;
  let { math } = tuning;
  if (!target) return math;
  const scope = baseScope(tuning);
  const random = new SeededRandom(tuning.seed, 2);
  const pool = new SwapPool(scope, gauge, random);
  let best = { math, miss: Number.POSITIVE_INFINITY };
  let last: { stops: number; miss: number } | undefined;
  for (let turn = 0; turn < TURNS; turn++) {
    const gap = rtp - (await roughly(gauge, math, 'base')).rtp;
    math = await pool.close(math, { gap, tolerance: ROUGH * rtp });
    const figures = await roughly(gauge, math, 'base');
    const sigma = await gauge.sigmaOf(math, TOLERANCE.sigma / 2);
    report({ stage: 'volatility', figures: { ...figures, sigma } });
    const miss = Math.log(sigma / target);
    const stops = math.reels.base.flat().filter((id) => id === scope.spares).length;
    if (Math.abs(miss) < Math.abs(best.miss)) best = { math, miss };
    if (Math.abs(miss) <= TOLERANCE.sigma / 2 || stops === last?.stops) break;
    const slope = last ? (miss - last.miss) / (stops - last.stops) : 0;
    const step = slope > 0 ? Math.min(LONGEST_STEP * stops, Math.abs(miss) / slope) : FIRST_STEP * stops;
    last = { stops, miss };
    math = withMoreOfBest(math, -Math.sign(miss) * Math.max(1, Math.round(step)), random);
  }
  return best.math;
}
