import { entryText, type Unit } from '../analysis/report/table.ts';
import { type Statistics, Z_95 } from '../analysis/sums.ts';

export function percent(rate: number, digits: number): string {
  return rate.toLocaleString('en', {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function odds(rate: number): string {
  return `1 in ${(1 / rate).toLocaleString('en', { maximumFractionDigits: rate > 0.001 ? 1 : 0 })}`;
}

/** Rates get their intervals if they were counted over `plainRounds`, and not weighted. */
export function statisticRows(figures: Statistics, plainRounds?: number): [string, string][] {
  const counted = (value: number, unit: Unit): string | undefined =>
    plainRounds && value < 1
      ? entryText({ value, margin: Z_95 * Math.sqrt((value * (1 - value)) / plainRounds), unit })
      : undefined;
  const { rtp, standardError, hitRate, sigma, featureRate, maxWin, maxWinRate } = figures;
  const interval = standardError > 0 ? ` ± ${percent(Z_95 * standardError, 4)} (95%)` : '';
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
