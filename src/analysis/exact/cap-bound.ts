import { addTo, type RoundFigures, type SpinFigures, sumOf } from './spin.ts';

// Chernoff's bound: for any t > 0, what a payout X has above the cap is at most E[exp(t X)] exp(-t cap) / (e t).

/** By the spins that are won, at least the mean of exp(t × win) over those outcomes. */
type Terms = Map<number, number>;

const TURNS = 300;
const ROOM = 1 + 1e-9;
/** Values of t × cap that are tried. */
const TILTS = Array.from({ length: 24 }, (_, index) => Math.SQRT2 ** index);

function termsOf({ outcomes, awards, mean, most }: SpinFigures, t: number): Terms {
  const terms: Terms = new Map(outcomes ? [] : awards);
  for (const { win, spins, chance } of outcomes ?? []) addTo(terms, spins, chance * Math.exp(t * win));
  // Knowing only its mean, take the worst: the spin wins either nothing or its most, and then the most spins as well.
  if (!outcomes && most > 0) addTo(terms, Math.max(...awards.keys()), (mean / most) * Math.expm1(t * most));
  return terms;
}

function valueAt(terms: Terms, chain: number): number {
  return sumOf(terms, ([spins, term]) => term && term * chain ** spins);
}

/** At least the mean of exp(t × win) for a spin and all the spins that it leads to. */
function chainValue(terms: Terms): number {
  for (let turn = 0, chain = 1; turn < TURNS && Number.isFinite(chain); turn++) {
    const next = valueAt(terms, chain);
    if (next <= chain) return chain;
    chain = next * ROOM;
  }
  return Number.POSITIVE_INFINITY;
}

/** No round can pay more. It is infinite where spins that can win can also win more spins. */
export function payoutBound({ opening, featureSpins }: RoundFigures): number {
  const mostSpins = ({ awards }: SpinFigures): number => Math.max(0, ...awards.keys());
  const chains = featureSpins.map(({ spin }) =>
    spin.most > 0 && mostSpins(spin) > 0 ? Number.POSITIVE_INFINITY : spin.most,
  );
  return opening.most + (mostSpins(opening) && mostSpins(opening) * Math.max(0, ...chains));
}

/** The cap takes at most this much from a round on average. */
export function capCostBound(round: RoundFigures, cap: number): number {
  if (payoutBound(round) <= cap) return 0;
  const bounds = TILTS.map((tilt) => {
    const t = tilt / cap;
    const opening = termsOf(round.opening, t);
    const chains = round.featureSpins.map(({ chance, spin }) => ({
      chance,
      value: chainValue(termsOf(spin, t)),
    }));
    const whole =
      chains.length > 0
        ? sumOf(chains, ({ chance, value }) => chance * valueAt(opening, value))
        : valueAt(opening, 1);
    return Math.exp(Math.log(whole) - tilt - 1) / t;
  });
  return Math.min(...bounds.filter((bound) => !Number.isNaN(bound)));
}
