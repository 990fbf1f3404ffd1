import { playedRtp } from '../exact/figures.ts';
import type { Solution } from '../exact/solution.ts';
import { statistics, Z_95 } from '../sums.ts';
import type { CounterName } from '../survey/bookkeeper.ts';
import type { Survey } from '../survey/survey.ts';
import { exactly, type Figure, type Unit } from './table.ts';

/** What is not seen in n rounds happens, with 95% confidence, less than 3 times in n. */
const RULE_OF_THREE = 3;

function mean({ sums: { rounds }, method }: Survey, sum: number, squares: number, unit: Unit): Figure {
  const value = sum / rounds;
  if (method === 'exact') return exactly(value, unit);
  if (sum === 0 && unit !== 'number') return { value, margin: RULE_OF_THREE / rounds, unit };
  return { value, margin: Z_95 * Math.sqrt(Math.max(0, squares / rounds - value ** 2) / rounds), unit };
}

export function scaled({ value, margin, unit }: Figure, factor: number): Figure {
  return { value: value * factor, margin: margin * factor, unit };
}

/** How much a counter's slot gets in a round, on average. */
export function perRound(survey: Survey, name: CounterName, slot: number, unit: Unit = 'odds'): Figure {
  const totals = survey.totals.get(name);
  return mean(survey, totals?.sums[slot] ?? 0, totals?.squares[slot] ?? 0, unit);
}

/** A slot of amounts, as a part of the stake. */
export function returned(survey: Survey, name: CounterName, slot: number): Figure {
  return {
    ...scaled(perRound(survey, name, slot, 'number'), 1 / (survey.cost * survey.unit)),
    unit: 'percent',
  };
}

export type Headline = Record<'rtp' | 'hitRate' | 'sigma' | 'featureRate' | 'maxWin' | 'maxWinRate', Figure>;

export function headlineOf(survey: Survey): Headline {
  const { sums, cost, unit } = survey;
  const stake = cost * unit;
  const { sigma, maxWin } = statistics(sums, cost, unit);
  const ofVariance = perRound(survey, 'squaredPayout', 0, 'number').margin / stake ** 2;
  return {
    rtp: { ...scaled(mean(survey, sums.payout, sums.squares, 'number'), 1 / stake), unit: 'percent' },
    hitRate: mean(survey, sums.hits, sums.hits, 'percent'),
    sigma: { value: sigma, margin: sigma > 0 ? ofVariance / (2 * sigma) : 0, unit: 'number' },
    featureRate: mean(survey, sums.features, sums.features, 'odds'),
    maxWin: exactly(maxWin, 'times'),
    maxWinRate: mean(survey, sums.atMax, sums.atMax, 'odds'),
  };
}

/** The survey's figures, each replaced by the solution's where that knows it better. */
export function bestHeadline(survey: Survey, solution: Solution | undefined): Headline {
  const sampled = headlineOf(survey);
  if (!solution) return sampled;
  const rtp = playedRtp(solution);
  const best = (key: Exclude<keyof Headline, 'rtp'>): Figure => {
    const value = solution[key];
    return value === null ? sampled[key] : exactly(value, sampled[key].unit);
  };
  return {
    rtp: rtp.margin <= sampled.rtp.margin ? rtp : sampled.rtp,
    hitRate: best('hitRate'),
    sigma: best('sigma'),
    featureRate: best('featureRate'),
    maxWin: best('maxWin'),
    maxWinRate: best('maxWinRate'),
  };
}

export function bestMethod(survey: Survey, solution: Solution | undefined): string {
  if (!solution || survey.method === 'exact') return methodOf(survey);
  return `figures without ± are exact, by ${solution.method} over ${solution.states.toLocaleString('en')} states; the others are ${methodOf(survey)}`;
}

export function methodOf({ method, sums, seed }: Survey): string {
  const count = sums.rounds.toLocaleString('en');
  return method === 'exact' ? `exact, all ${count} states` : `simulated, ${count} rounds of seed ${seed}`;
}
