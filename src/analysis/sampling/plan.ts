import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import { SeededRandom } from '../../engine/random.ts';
import { exactMeanWin, openingValuer } from './mean-win.ts';
import { splitRound } from './split-round.ts';
import { allot, drawKey, drawLanding, stopCodes, strataOf } from './strata.ts';

/** Where to spend samples. A poor plan costs time, and never biases the estimate. */
export interface Plan {
  /** By stratum code, how many times more often than by chance it is sampled. */
  emphasis: Map<number, number>;
  /** Features to play for each unit of an opening's weight. */
  repeats: number;
  /** Openings in a block, where so many lead to a feature that the usual number would take too long. */
  openings?: number;
}

export const PLAIN_PLAN: Plan = { emphasis: new Map(), repeats: 0 };

/** No block of an estimate has this number, so the pilot shares no draws with one. */
const PILOT_STREAM = -1;
/** Roughly how many openings take as long as one feature. Timing it would make results differ between runs. */
const FEATURE_COST = 8;
const PILOT_FEATURE_EVERY = 8;
/** The part of the samples left to chance, for what the pilot missed. */
const SAFETY = 0.15;
export const BLOCK_OPENINGS = 10_000;
export const BLOCK_FEATURES = 2_000;

class Moments {
  count = 0;
  sum = 0;
  squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number {
    return this.sum / Math.max(1, this.count);
  }

  get variance(): number {
    return Math.max(0, this.squares / Math.max(1, this.count) - this.mean ** 2);
  }
}

/** Neyman allocation from a pilot run: each stratum is sampled in proportion to its chance times its spread. */
export function planSampling(math: GameMath, mode: Mode, seed: number, samples: number): Plan {
  if (openingOf(math, mode) === 'buy') return PLAIN_PLAN;
  const { seen, feature } = pilot(mathInMode(math, mode), seed, samples);
  const spreads = seen.map(({ stratum, opening, triggered }) => {
    const { mean: rate, variance: ofTrigger } = triggered;
    const ofFeature = ofTrigger * feature.mean ** 2 + (rate * feature.variance) / (2 * FEATURE_COST);
    return { stratum, spread: Math.sqrt(opening.variance + ofFeature) };
  });
  const mean = spreads.reduce((sum, { stratum, spread }) => sum + stratum.chance * spread, 0);
  if (mean === 0) return PLAIN_PLAN;
  const emphasis = new Map(
    spreads.map(({ stratum, spread }) => [stratum.code, SAFETY + ((1 - SAFETY) * spread) / mean]),
  );
  const repeats = Math.sqrt(feature.variance / FEATURE_COST) / mean;
  const featuresPerOpening = seen.reduce(
    (sum, { stratum: { chance, code }, triggered }) =>
      sum + chance * triggered.mean * Math.max(repeats, emphasis.get(code) ?? 1),
    0,
  );
  const openings = Math.ceil(Math.min(BLOCK_OPENINGS, BLOCK_FEATURES / featuresPerOpening));
  return { emphasis, repeats, openings };
}

function pilot(math: GameMath, seed: number, samples: number) {
  const random = new SeededRandom(seed, PILOT_STREAM);
  const { round, landing, open, finish } = splitRound(math, 'base');
  const openingValue = openingValuer(round, math, exactMeanWin(math));
  const key = drawKey(random);
  const feature = new Moments();
  let sample = 0;
  const shares = allot(strataOf(stopCodes(math, 'base')), ({ chance }) => Math.sqrt(chance), samples, random);
  const seen = shares.map(({ stratum, count }) => {
    const opening = new Moments();
    const triggered = new Moments();
    for (const end = sample + count; sample < end; sample++) {
      drawLanding(stratum, random, landing);
      const hasFeature = open(key, sample);
      opening.add(openingValue());
      triggered.add(hasFeature ? 1 : 0);
      if (!hasFeature || sample % PILOT_FEATURE_EVERY > 0) continue;
      const before = round.tally.payout;
      finish(key, sample, 0);
      feature.add(round.tally.payout - before);
    }
    return { stratum, opening, triggered };
  });
  return { seen, feature };
}
