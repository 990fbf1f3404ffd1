import type { Game } from '../../engine/game.ts';
import { entryText } from '../report/table.ts';
import { type Statistics, Z_95 } from '../sums.ts';
import { missedTargets, type Target, type Targets } from './targets.ts';
import type { TuningStep } from './tune.ts';

const TARGET_NAMES: Partial<Record<Target, string>> = {
  rtp: 'RTP',
  hitRate: 'hit rate',
  featureRate: 'feature rate',
  sigma: 'σ',
};

const percent = (rate: number): string => `${(100 * rate).toFixed(2)}%`;

export function figureWords(
  { rtp, standardError, hitRate, featureRate, sigma }: Statistics,
  showsSigma = false,
): string {
  const feature = featureRate > 0 && featureRate < 1 ? `, feature 1 in ${Math.round(1 / featureRate)}` : '';
  return `RTP ${entryText({ value: rtp, margin: Z_95 * standardError, unit: 'percent' })}, hit rate ${percent(hitRate)}${feature}${showsSigma ? `, σ ${sigma.toFixed(2)}` : ''}`;
}

export function describeStep(step: TuningStep): string {
  switch (step.stage) {
    case 'progress':
      return `reading: ${percent(step.fraction)}`;
    case 'buy cost':
      return `${step.mode} cost: ${step.cost} bets, RTP ${percent(step.rtp)}`;
    case 'weights':
      return `${step.name}: each times its value to the power ${step.tilt.toFixed(3)}`;
    case 'volatility':
      return `volatility: ${figureWords(step.figures, true)}`;
    case 'swap':
      return `swap: ${(100 * step.left).toFixed(3)} points to go`;
    default:
      return `${step.stage}: ${figureWords(step.figures, 'knobs' in step && step.showsSigma)}`;
  }
}

export function verdictOn(targets: Targets, modes: Game['figures']): string {
  const missed = missedTargets(targets, modes).map(
    (each) => TARGET_NAMES[each] ?? each.replace(/Rtp$/, ' RTP'),
  );
  return missed.length > 0 ? `missed: ${missed.join(', ')}` : 'met';
}
