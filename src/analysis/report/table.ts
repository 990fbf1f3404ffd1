import type { Entry, Figure, Unit } from '../../engine/table.ts';

export type * from '../../engine/table.ts';

export function exactly(value: number, unit: Unit): Figure {
  return { value, margin: 0, unit };
}

const EXACT_DECIMALS = 4;

/** Enough decimals to show two digits of the margin, and no more. */
function decimalsFor(margin: number, least: number): number {
  return margin > 0 ? Math.min(6, Math.max(least, 1 - Math.floor(Math.log10(margin)))) : EXACT_DECIMALS;
}

function fixed(value: number, decimals: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString('en', { ...digits, signDisplay });
}

function oneIn(rate: number): string {
  return (1 / rate).toLocaleString('en', { maximumFractionDigits: rate > 0.1 ? 2 : rate > 0.001 ? 1 : 0 });
}

function wordsOfOdds(value: number, margin: number): [string, string] {
  if (value === 0) return margin > 0 ? ['not seen', `(under 1 in ${oneIn(margin)})`] : ['never', ''];
  if (value > 1) return [`${fixed(value, 2)} a round`, margin > 0 ? `± ${fixed(margin, 2)}` : ''];
  // The score interval of a count, which unlike ± holds for something seen only a few times.
  const half = margin / value / 2;
  const factor = (Math.hypot(1, half) + half) ** 2;
  return [`1 in ${oneIn(value)}`, margin > 0 ? `(${oneIn(value * factor)} to ${oneIn(value / factor)})` : ''];
}

/** A figure's words, and those of its interval if it has one. */
export function wordsOf({ value, margin, unit }: Figure): [value: string, interval: string] {
  if (unit === 'odds') return wordsOfOdds(value, margin);
  if (unit === 'count' || unit === 'times' || (value === 0 && margin === 0))
    return [value.toLocaleString('en') + (unit === 'times' ? '×' : ''), ''];
  const scale = unit === 'number' ? 1 : 100;
  const decimals = unit === 'number' && margin === 0 ? 2 : decimalsFor(scale * margin, 2);
  const suffix = { percent: '%', points: ' points', number: '' }[unit];
  if (unit === 'percent' && value === 0) return ['not seen', `(under ${fixed(scale * margin, decimals)}%)`];
  return [
    fixed(scale * value, decimals, unit === 'points' ? 'exceptZero' : 'auto') + suffix,
    margin > 0 ? `± ${fixed(scale * margin, decimals)}` : '',
  ];
}

export function entryText(entry: Entry): string {
  return typeof entry === 'string' ? entry : wordsOf(entry).join(' ').trim();
}
