import FFT from 'fft.js';
import type { Budget } from './budget.ts';
import { type Outcome, sumOf } from './spin.ts';
import type { RoundOutcomes, Spread } from './spread.ts';

// The chance of each payout below the cap. A sum of independent wins is a product of their Fourier transforms, so at
// each frequency a chain of retriggers is one small equation. Wins are damped first, so that large sums do not wrap round.

/** The transform is this many times as long as the payouts below the cap, and damps its far end to `DAMPING`. */
const PADDING = 4;
const DAMPING = 1e-10;
const MOST_POINTS = 2 ** 21;
/** What one point of one transform costs, in steps. */
const POINT_STEPS = 5;
const MOST_TURNS = 10_000;
/** The transform's rounding errors leave a smaller chance unknown. */
const LEAST_CHANCE = 1e-10;

/** For each number of spins that can be won, the transform of the wins that come with it. */
type Transforms = { spins: number; transform: Float64Array }[];

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** At one frequency, turns the value of a chain, in `value`, into that of a spin that wins such chains. */
function applySpin(transforms: Transforms, at: number, value: Float64Array): void {
  let sumRe = 0;
  let sumIm = 0;
  for (const { spins, transform } of transforms) {
    let re = transform[2 * at] ?? 0;
    let im = transform[2 * at + 1] ?? 0;
    // Times the chain to the power of `spins`, by squaring.
    for (let left = spins, a = value[0] ?? 0, b = value[1] ?? 0; left > 0; left >>= 1) {
      const [wasRe, wasA] = [re, a];
      if (left & 1) {
        re = wasRe * a - im * b;
        im = wasRe * b + im * a;
      }
      a = wasA * wasA - b * b;
      b *= 2 * wasA;
    }
    sumRe += re;
    sumIm += im;
  }
  value[0] = sumRe;
  value[1] = sumIm;
}

/** Leaves in `value` the chain that a spin turns into itself. Each turn comes nearer, since a spin wins less than one more. */
function solveChain(transforms: Transforms, at: number, value: Float64Array): void {
  value.fill(0);
  for (let turn = 0, change = 1; change > 1e-15 && turn < MOST_TURNS; turn++) {
    const re = value[0] ?? 0;
    const im = value[1] ?? 0;
    applySpin(transforms, at, value);
    change = Math.abs((value[0] ?? 0) - re) + Math.abs((value[1] ?? 0) - im);
  }
}

/** The chance of each payout from 0 to `length - 1`, in steps of `step`. */
function payoutChances(
  { opening, featureSpins }: RoundOutcomes,
  step: number,
  length: number,
  points: number,
): number[] {
  const fft = new FFT(points);
  const damped = (index: number): number => DAMPING ** (index / points);
  const transformsOf = (outcomes: readonly Outcome[]): Transforms =>
    [...new Set(outcomes.map(({ spins }) => spins))].map((spins) => {
      const wins = new Float64Array(points);
      // A spin that reaches the cap by itself leads to no payout below it.
      for (const { win, chance } of outcomes.filter(
        (each) => each.spins === spins && each.win / step < length,
      )) {
        wins[win / step] = chance * damped(win / step);
      }
      const transform = new Float64Array(2 * points);
      fft.realTransform(transform, wins);
      return { spins, transform };
    });

  const first = transformsOf(opening);
  const whole = new Float64Array(2 * points);
  const value = new Float64Array(2);
  for (const { chance, outcomes } of featureSpins) {
    const later = transformsOf(outcomes);
    for (let at = 0; at <= points / 2; at++) {
      solveChain(later, at, value);
      applySpin(first, at, value);
      whole[2 * at] = (whole[2 * at] ?? 0) + chance * (value[0] ?? 0);
      whole[2 * at + 1] = (whole[2 * at + 1] ?? 0) + chance * (value[1] ?? 0);
    }
  }
  fft.completeSpectrum(whole);
  const chances = new Float64Array(2 * points);
  fft.inverseTransform(chances, whole);
  return Array.from({ length }, (_, index) => (chances[2 * index] ?? 0) / damped(index));
}

/** The payouts below the cap and their chances, or undefined if the budget does not reach. */
function belowCap(round: RoundOutcomes, cap: number, budget: Budget): Omit<Outcome, 'spins'>[] | undefined {
  if (round.opening.every(({ spins }) => spins === 0)) return round.opening.filter(({ win }) => win < cap);
  const spins = [round.opening, ...round.featureSpins.map(({ outcomes }) => outcomes)];
  const step = spins.flat().reduce((divisor, { win }) => greatestDivisor(win, divisor), 0);
  const length = Math.ceil(cap / step);
  const points = 2 ** Math.ceil(Math.log2(PADDING * length));
  const transforms = sumOf(spins, (outcomes) => new Set(outcomes.map((each) => each.spins)).size);
  if (points > MOST_POINTS || !budget.spend(POINT_STEPS * points * transforms)) return undefined;
  return payoutChances(round, step, length, points).map((chance, index) => ({ win: index * step, chance }));
}

/** The figures of a round that can reach the cap. They are undefined if the budget does not reach. */
export function cappedSpread(
  round: RoundOutcomes,
  uncapped: Spread,
  cap: number,
  budget: Budget,
): Spread | undefined {
  const below = belowCap(round, cap, budget);
  if (!below) return undefined;
  const isListed = round.opening.every(({ spins }) => spins === 0);
  const mostRate = isListed
    ? sumOf(round.opening, ({ win, chance }) => (win >= cap ? chance : 0))
    : 1 - sumOf(below, ({ chance }) => chance);
  return {
    mean: sumOf(below, ({ win, chance }) => win * chance) + cap * mostRate,
    meanSquare: sumOf(below, ({ win, chance }) => win * win * chance) + cap * cap * mostRate,
    hitRate: uncapped.hitRate,
    most: cap,
    mostRate: isListed || mostRate >= LEAST_CHANCE ? mostRate : null,
  };
}
