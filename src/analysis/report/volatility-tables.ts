import type { Figures } from '../../engine/config/records-schema.ts';
import type { Solution } from '../exact/solution.ts';
import { fittedPayouts, type Payout, runQuantiles } from '../run-range.ts';
import { Z_95 } from '../sums.ts';
import type { Survey } from '../survey/survey.ts';
import { bestHeadline } from './readings.ts';
import { exactly, type Figure, roughly, type Table } from './table.ts';

/** All that a sheet knows of one mode. */
export interface ModeFindings {
  survey: Survey;
  solution: Solution | undefined;
  recorded: Figures | undefined;
}

const LEVELS = [
  ['90%', 1.645],
  ['95%', Z_95],
  ['99%', 2.576],
] as const;
const RUNS = [1e3, 1e4, 1e5, 1e6, 1e7];
const ENDS = [0.025, 0.975];
/** The normal approximation holds while neither of its ends is further off than this part of its ±. */
const TOLERANCE = 0.1;

/** The best known RTP and σ. `measure` records them more closely than a sheet's rounds usually tell. */
export function bestMoments({ survey, solution, recorded }: ModeFindings): {
  rtp: Figure;
  sigma: Figure;
  source: string;
} {
  const { rtp, sigma } = bestHeadline(survey, solution);
  const isSigmaExact = survey.method === 'exact' || typeof solution?.sigma === 'number';
  if (isSigmaExact && rtp.margin === 0) return { rtp, sigma, source: 'exact' };
  const isCloser = (figure: Figure): boolean =>
    figure.interval === null || Z_95 * (recorded?.standardError ?? 0) <= figure.margin;
  if (!recorded || !isCloser(bestHeadline(survey, undefined).rtp))
    return {
      rtp,
      sigma: isSigmaExact ? sigma : roughly(sigma.value, 'number', 2),
      source: "this sheet's rounds",
    };
  return {
    rtp: isCloser(rtp)
      ? { value: recorded.rtp, margin: Z_95 * recorded.standardError, unit: 'percent' }
      : rtp,
    sigma: isSigmaExact ? sigma : roughly(recorded.sigma, 'number', 2),
    source: 'figures.json',
  };
}

export function volatilityTable(modes: readonly ModeFindings[]): Table {
  return {
    id: 'volatility',
    title: 'Volatility index',
    note: "The index is σ times 1.645, 1.96 or 2.576, for the confidence level in its heading. By the normal approximation, the RTP of n rounds lies within ± index / √n of the game's. Each mode's range shows from how many rounds that is true.",
    columns: ['Mode', 'RTP', 'σ', ...LEVELS.map(([level]) => `Index at ${level}`), 'Source'],
    rows: modes.map((findings) => {
      const { rtp, sigma, source } = bestMoments(findings);
      const indexes = LEVELS.map(([, z]) => ({ ...sigma, value: z * sigma.value }));
      return [findings.survey.mode, rtp, sigma, ...indexes, source];
    }),
  };
}

/** In units of the cost, from the survey and its pilot together. Each size keeps the sum and the squares of its rounds. */
function payoutsOf(survey: Survey): Payout[] {
  const parts = [survey, ...(survey.pilot ? [survey.pilot] : [])];
  const rounds = parts.reduce((sum, { sums }) => sum + sums.rounds, 0);
  const total = (power: 'sums' | 'squares', slot: number): number =>
    parts.reduce((sum, { totals }) => sum + (totals.get('payoutSizes')?.[power][slot] ?? 0), 0);
  return Array.from(survey.totals.get('payoutSizes')?.sums ?? [], (_, slot) => {
    const amount = total('squares', slot) / total('sums', slot);
    return { amount: amount / (survey.cost * survey.unit), chance: total('sums', slot) / amount / rounds };
  }).filter(({ chance }) => chance > 0);
}

export function rangeTable(findings: ModeFindings): Table {
  const { rtp, sigma } = bestMoments(findings);
  const payouts = fittedPayouts(payoutsOf(findings.survey), rtp.value, sigma.value);
  const origin =
    findings.survey.method === 'exact'
      ? 'every state'
      : 'the simulated rounds, fitted to the RTP and σ of the volatility index';
  return {
    id: 'range',
    title: 'Range of the RTP after so many rounds, at 95% confidence',
    note: `One run in 40 returns less than From, and one in 40 more than To. These two come from the distribution of payouts over ${origin}, and allow for its skew. The normal approximation is RTP ± index / √rounds. It fails where an end is off by over a tenth of that ±: use From and To there.${rtp.margin > 0 ? " Neither includes the error of the game's RTP itself." : ''}`,
    columns: ['Rounds', 'From', 'To', 'Normal from', 'Normal to', 'Normal approximation'],
    rows: RUNS.map((rounds) => {
      const margin = (Z_95 * sigma.value) / Math.sqrt(rounds);
      const normal = [rtp.value - margin, rtp.value + margin];
      const ends = margin > 0 ? runQuantiles(payouts, rounds, ENDS) : normal;
      const holds = ends.every((end, side) => Math.abs(end - (normal[side] ?? 0)) <= TOLERANCE * margin);
      const decimals = margin > 0.1 ? 0 : margin > 0.01 ? 1 : 2;
      return [
        exactly(rounds, 'count'),
        ...[...ends, ...normal].map((end) => ({ ...exactly(end, 'percent'), decimals })),
        holds ? 'holds' : 'fails',
      ];
    }),
  };
}
