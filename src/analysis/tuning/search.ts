import type { Knobs } from './knobs.ts';

type Knob = keyof Knobs;

/** `step` is large enough to show through the rounding of counts and the noise of an estimate. */
const RANGES: Record<Knob, { least: number; most: number; step: number }> = {
  spacing: { least: 0, most: 1, step: 0.04 },
  tilt: { least: -3, most: 3, step: 0.1 },
  peak: { least: -2, most: 2, step: 0.2 },
  triggers: { least: -2, most: 2, step: 0.15 },
};
const ITERATIONS = 12;
const LONGEST_MOVE = 4;
/** Holds still a knob that does nothing. */
const DAMPING = 0.05;

/**
 * Damped Gauss-Newton. `missesAt` gives each figure's miss in units of its tolerance. Returns the first knobs
 * that are within every tolerance, or else the nearest seen.
 */
export async function searchKnobs(
  start: Knobs,
  free: readonly Knob[],
  missesAt: (knobs: Knobs) => Promise<number[]>,
): Promise<Knobs> {
  let best = { knobs: start, misses: await missesAt(start) };
  let reach = 1;
  /** For each free knob: the way that it was last turned, and its slope that way at the best knobs. */
  const probes: { knob: Knob; sign: number; slope?: number[] }[] = free.map((knob) => ({ knob, sign: 1 }));
  for (let turn = 0; turn < ITERATIONS && !isMet(best.misses); turn++) {
    const { knobs, misses } = best;
    for (const probe of probes.filter(({ slope }) => !slope)) {
      const { least, most, step } = RANGES[probe.knob];
      const reached = knobs[probe.knob] + probe.sign * step;
      const sign = reached > most || reached < least ? -probe.sign : probe.sign;
      const near = moved(knobs, [probe.knob], [sign]);
      const probed = await missesAt(near);
      if (isMet(probed)) return near;
      probe.slope = probed.map((miss, index) => sign * (miss - (misses[index] ?? 0)));
    }
    const steps = leastSquares(
      probes.map(({ slope = [] }) => slope),
      misses,
    );
    const scale = reach * Math.min(1, LONGEST_MOVE / Math.max(...steps.map(Math.abs)));
    const next = moved(
      knobs,
      free,
      steps.map((step) => step * scale),
    );
    const nextMisses = await missesAt(next);
    const isBetter = isMet(nextMisses) || dot(nextMisses, nextMisses) < dot(misses, misses);
    if (isBetter) best = { knobs: next, misses: nextMisses };
    reach = isBetter ? 1 : 0.6 * reach;
    // A count that is down to 1 can only rise, so a slope holds only for the way that it was taken.
    probes.forEach((probe, index) => {
      const sign = Math.sign(steps[index] ?? 0) || probe.sign;
      if (isBetter || sign !== probe.sign) probe.slope = undefined;
      probe.sign = sign;
    });
  }
  return best.knobs;
}

function isMet(misses: readonly number[]): boolean {
  return misses.every((miss) => Math.abs(miss) <= 1);
}

function moved(knobs: Knobs, which: readonly Knob[], steps: readonly number[]): Knobs {
  const next = { ...knobs };
  which.forEach((knob, index) => {
    const { least, most, step } = RANGES[knob];
    next[knob] = Math.min(most, Math.max(least, knobs[knob] + step * (steps[index] ?? 0)));
  });
  return next;
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

/** The steps along each slope that best cancel the misses, by coordinate descent. */
function leastSquares(slopes: readonly number[][], misses: readonly number[]): number[] {
  const steps = slopes.map(() => 0);
  let left = misses;
  for (let sweep = 0; sweep < 500; sweep++) {
    slopes.forEach((slope, index) => {
      const step = steps[index] ?? 0;
      const change = -(dot(slope, left) + DAMPING * step) / (dot(slope, slope) + DAMPING);
      steps[index] = step + change;
      left = left.map((miss, figure) => miss + change * (slope[figure] ?? 0));
    });
  }
  return steps;
}
