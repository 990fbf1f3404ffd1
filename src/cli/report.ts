import { rateFigure } from '../analysis/intervals.ts';
import { entryText, type Figure, noIntervalWords, oneIn, type Unit } from '../analysis/report/table.ts';
import { type Statistics, Z_95 } from '../analysis/sums.ts';

export function percent(rate: number, digits: number): string {
  return rate.toLocaleString('en', {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function odds(rate: number): string {
  return `1 in ${oneIn(rate, 1)}`;
}

function intervalWords(rtp: Figure): string {
  if (rtp.interval === null) return ` (too few rounds: ${noIntervalWords(rtp)})`;
  return rtp.margin > 0 ? ` ± ${percent(rtp.margin, 4)} (95%)` : '';
}

/** `plainRtp` is given for figures that were counted over plain rounds, and not weighted. Their rates then get intervals. */
export function statisticRows(figures: Statistics, plainRtp?: Figure): [string, string][] {
  const { rounds, rtp, standardError, hitRate, sigma, featureRate, maxWin, maxWinRate } = figures;
  const counted = (value: number, unit: Unit): string | undefined => {
    const sum = Math.round(value * rounds);
    return plainRtp && entryText(rateFigure({ rounds, sum, squares: sum }, unit));
  };
  const interval = intervalWords(plainRtp ?? { value: rtp, margin: Z_95 * standardError, unit: 'percent' });
  const rows: [string, string][] = [
    ['RTP', percent(rtp, 4) + interval],
    ['Hit rate', counted(hitRate, 'percent') ?? percent(hitRate, 2)],
    ['σ', sigma.toFixed(2)],
  ];
  if (featureRate > 0) rows.push(['Feature', counted(featureRate, 'odds') ?? odds(featureRate)]);
  if (maxWin > 0)
    rows.push(['Maximum', `${Number(maxWin.toFixed(2))}×${maxWinRate > 0 ? ` (${odds(maxWinRate)})` : ''}`]);
  return rows;
}

export function printRows(rows: readonly [string, string][]): void {
  console.log(rows.map(([name, value]) => `${name.padEnd(10)}${value}`).join('\n'));
}
