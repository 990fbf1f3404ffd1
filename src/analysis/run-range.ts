import { sumOf } from './exact/spin.ts';

/** One size of payout. A list of them leaves out the rounds that pay nothing. */
export interface Payout {
  amount: number;
  chance: number;
}

const moment = (payouts: readonly Payout[], power: number): number =>
  sumOf(payouts, ({ amount, chance }) => chance * amount ** power);

/** Sampled payouts, weighted anew to have a better known mean and σ: the large ones by one factor, the small by another. */
export function fittedPayouts(payouts: readonly Payout[], mean: number, sigma: number): Payout[] {
  const rising = payouts.toSorted((a, b) => a.amount - b.amount);
  const half = moment(rising, 2) / 2;
  const split = rising.findIndex((_, at) => moment(rising.slice(0, at + 1), 2) > half);
  const [small, large] = [rising.slice(0, split), rising.slice(split)];
  const [s1, s2, l1, l2] = [moment(small, 1), moment(small, 2), moment(large, 1), moment(large, 2)];
  const square = sigma ** 2 + mean ** 2;
  const ofSmall = (mean * l2 - square * l1) / (s1 * l2 - s2 * l1);
  const ofLarge = (mean - ofSmall * s1) / l1;
  const weighted = (part: Payout[], factor: number): Payout[] =>
    part.map(({ amount, chance }) => ({ amount, chance: chance * factor }));
  const fitted = [...weighted(small, ofSmall), ...weighted(large, ofLarge)];
  // A game that always pays has no losing rounds to take the weight from, so its amounts give way.
  const total = Math.max(1, moment(fitted, 0));
  return ofSmall > 0 && ofLarge > 0
    ? fitted.map(({ amount, chance }) => ({ amount: amount * total, chance: chance / total }))
    : rising.map(({ amount, chance }) => ({ amount: (amount * mean) / (s1 + l1), chance }));
}

/** Wins that fewer runs than this would meet cannot move a quantile by their size. */
const UNMET = 1e-4;
/** Standard deviations from the mean within which a run's total lies, but for its largest wins. */
const REACH = 8;
const MOST_TERMS = 4000;
const NEGLIGIBLE = 1e-10;
const BISECTIONS = 30;

function withoutUnmet(payouts: readonly Payout[], rounds: number): Payout[] {
  let met = 0;
  const top = payouts
    .toSorted((a, b) => b.amount - a.amount)
    .find(({ chance }) => {
      met += chance * rounds;
      return met > UNMET;
    });
  return payouts.map(({ amount, chance }) => ({ amount: Math.min(amount, top?.amount ?? 0), chance }));
}

/** The characteristic function of a run's total at `frequency`, as its size and its angle. */
function characteristic(payouts: readonly Payout[], rounds: number, frequency: number): [number, number] {
  const real = sumOf(payouts, ({ amount, chance }) => -2 * chance * Math.sin((frequency * amount) / 2) ** 2);
  const imaginary = sumOf(payouts, ({ amount, chance }) => chance * Math.sin(frequency * amount));
  const logSize = Math.log1p(Math.max(-1, real * (2 + real) + imaginary ** 2)) / 2;
  return [Math.exp(rounds * logSize), rounds * Math.atan2(imaginary, 1 + real)];
}

/**
 * The mean payout of a run of so many rounds, at each of the given quantiles. It sums the Fourier series of the total's
 * distribution, and so assumes nothing of its shape.
 */
export function runQuantiles(all: readonly Payout[], rounds: number, quantiles: readonly number[]): number[] {
  const payouts = withoutUnmet(all, rounds);
  const mean = rounds * moment(payouts, 1);
  const reach = REACH * Math.sqrt(rounds * moment(payouts, 2));
  if (reach === 0) return quantiles.map(() => 0);
  const start = mean - reach;
  const period = 2 * reach + 3 * Math.max(...payouts.map(({ amount }) => amount));
  const terms: { frequency: number; weight: number; angle: number }[] = [];
  for (let term = 1; term <= MOST_TERMS; term++) {
    const frequency = (2 * Math.PI * term) / period;
    const [size, angle] = characteristic(payouts, rounds, frequency);
    if (size < NEGLIGIBLE) break;
    // The taper keeps a total that has steps from ringing.
    const taper = Math.exp(-8 * (term / MOST_TERMS) ** 2);
    terms.push({ frequency, weight: (size * taper) / (Math.PI * term), angle });
  }
  const wave = (total: number): number =>
    sumOf(terms, ({ frequency, weight, angle }) => weight * Math.sin(frequency * total - angle));
  const atStart = wave(start);
  return quantiles.map((quantile) => {
    let [low, high] = [start, start + period];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (low + high) / 2;
      if ((middle - start) / period + wave(middle) - atStart < quantile) low = middle;
      else high = middle;
    }
    return Math.max(0, low) / rounds;
  });
}
