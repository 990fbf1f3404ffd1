import { playedRtp } from '../exact/figures.ts';
import type { Solution } from '../exact/solution.ts';
import {
  meanFigure,
  type PowerSums,
  rateFigure,
  type SampleMean,
  sampleMean,
  skewnessIn,
} from '../intervals.ts';
import { payoutSkewness, withUnmet } from '../pilot.ts';
import { statistics } from '../sums.ts';
import type { CounterName } from '../survey/bookkeeper.ts';
import type { Survey, TracePoint } from '../survey/survey.ts';
import type { SurveyBlock } from '../survey/survey-block.ts';
import { exactly, type Figure, type Unit } from './table.ts';

/** Where one event brings more than this many in its round on average, it is not their number alone that varies. */
const BUNCHED = 1.2;
/** σ hangs on wins so rare that a pilot often misses them too, and then shows too little skewness. */
const SIGMA_CAUTION = 2;

function powersOf({ sums, totals }: SurveyBlock, name: CounterName, slot: number): PowerSums {
  const own = totals.get(name);
  const [sum = 0, squares = 0, cubes = 0] = [own?.sums[slot], own?.squares[slot], own?.cubes[slot]];
  return { rounds: sums.rounds, sum, squares, cubes };
}

function rate({ sums: { rounds }, method }: Survey, sum: number, squares: number, unit: Unit): Figure {
  return method === 'exact' ? exactly(sum / rounds, unit) : rateFigure({ rounds, sum, squares }, unit);
}

/** The mean of a slot whose values differ widely, as amounts do. */
function meanAmount(survey: Survey, name: CounterName, slot: number, unit: Unit): Figure {
  const mean = sampleMean(powersOf(survey, name, slot));
  if (survey.method === 'exact') return exactly(mean.value, unit);
  const pilot = survey.pilot && powersOf(survey.pilot, name, slot);
  // What has never paid has no spread to go by. Its odds say how rare it is.
  if (mean.value === 0 && !pilot?.sum) return exactly(0, unit);
  return meanFigure(mean, pilot && skewnessIn(pilot, mean), unit);
}

export function scaled(figure: Figure, factor: number): Figure {
  const { value, margin, interval, standardError } = figure;
  return {
    ...figure,
    value: value * factor,
    margin: margin * factor,
    ...(interval && { interval: [interval[0] * factor, interval[1] * factor] }),
    ...(standardError !== undefined && { standardError: standardError * factor }),
  };
}

/** How often a counter's slot is counted in a round, on average. */
export function perRound(survey: Survey, name: CounterName, slot: number, unit: Unit = 'odds'): Figure {
  const { sum, squares } = powersOf(survey, name, slot);
  const pilot = survey.pilot && powersOf(survey.pilot, name, slot);
  const isBunched = pilot && pilot.squares > BUNCHED * pilot.sum;
  return isBunched ? meanAmount(survey, name, slot, unit) : rate(survey, sum, squares, unit);
}

/** A slot of amounts, as a part of the stake. */
export function returned(survey: Survey, name: CounterName, slot: number): Figure {
  return scaled(meanAmount(survey, name, slot, 'percent'), 1 / (survey.cost * survey.unit));
}

function rtpFigure({ pilot, method }: Survey, mean: SampleMean): Figure {
  if (method === 'exact') return exactly(mean.value, 'percent');
  return meanFigure(mean, pilot && payoutSkewness(pilot.sums, mean, pilot.unmet), 'percent');
}

function meanSquare(survey: Survey): Figure {
  const { pilot, method } = survey;
  const mean = sampleMean(powersOf(survey, 'squaredPayout', 0));
  if (method === 'exact') return exactly(mean.value, 'number');
  const seen = pilot && withUnmet(powersOf(pilot, 'squaredPayout', 0), pilot.unmet, 2);
  const skewness = seen && skewnessIn(seen, mean);
  return meanFigure(mean, skewness && SIGMA_CAUTION * skewness, 'number');
}

export function traceOf(survey: Survey): TracePoint[] {
  return survey.trace.map((mean) => {
    const { value: rtp, margin, interval } = rtpFigure(survey, mean);
    return { rounds: mean.rounds, rtp, margin, ...(interval === null && { isTooFew: true }) };
  });
}

export type Headline = Record<'rtp' | 'hitRate' | 'sigma' | 'featureRate' | 'maxWin' | 'maxWinRate', Figure>;

export function headlineOf(survey: Survey): Headline {
  const { sums, cost, unit } = survey;
  const { rounds, rtp, standardError, sigma, maxWin } = statistics(sums, cost, unit);
  return {
    rtp: rtpFigure(survey, { rounds, value: rtp, standardError }),
    hitRate: rate(survey, sums.hits, sums.hits, 'percent'),
    sigma: {
      ...scaled(meanSquare(survey), sigma > 0 ? 1 / (2 * sigma * (cost * unit) ** 2) : 0),
      value: sigma,
    },
    featureRate: rate(survey, sums.features, sums.features, 'odds'),
    maxWin: exactly(maxWin, 'times'),
    maxWinRate: rate(survey, sums.atMax, sums.atMax, 'odds'),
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
    rtp: sampled.rtp.interval === null || rtp.margin <= sampled.rtp.margin ? rtp : sampled.rtp,
    hitRate: best('hitRate'),
    sigma: best('sigma'),
    featureRate: best('featureRate'),
    maxWin: best('maxWin'),
    maxWinRate: best('maxWinRate'),
  };
}

export function bestMethod(survey: Survey, solution: Solution | undefined): string {
  if (!solution || survey.method === 'exact') return methodOf(survey);
  return `figures without ± or brackets are exact, by ${solution.method} over ${solution.states.toLocaleString('en')} states; the others are ${methodOf(survey)}`;
}

export function methodOf({ method, sums, seed }: Survey): string {
  const count = sums.rounds.toLocaleString('en');
  return method === 'exact' ? `exact, all ${count} states` : `simulated, ${count} rounds of seed ${seed}`;
}
