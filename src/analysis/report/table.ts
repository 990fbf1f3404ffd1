import type { Entry, Figure, Unit } from '../../engine/table.ts';

export type * from '../../engine/table.ts';

export function exactly(value: number, unit: Unit): Figure {
  return { value, margin: 0, unit };
}

/** An estimate of which no interval is kept. */
export function roughly(value: number, unit: Unit, decimals: number): Figure {
  return { value, margin: 0, unit, interval: null, decimals };
}

const EXACT_DECIMALS = 4;

/** Enough decimals to show two digits of the margin, and no more. */
function decimalsFor(margin: number, least: number): number {
  return margin > 0 ? Math.min(6, Math.max(least, 1 - Math.floor(Math.log10(margin)))) : EXACT_DECIMALS;
}

/** Of a percentage, of points or of a plain number. */
export function shownDecimals({ margin, unit, interval, decimals }: Figure): number {
  const width = interval && margin === 0 ? interval[1] - interval[0] : margin;
  if (unit !== 'number') return decimals ?? decimalsFor(100 * width, 2);
  return decimals ?? (width === 0 ? 2 : decimalsFor(width, 2));
}

function fixed(value: number, decimals: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString('en', { ...digits, signDisplay });
}

/** Longer odds would be a row of digits that mean nothing. */
const LONGEST_IN_FULL = 1e15;

export function oneIn(rate: number, mostDecimals = 2): string {
  if (1 / rate > LONGEST_IN_FULL) return (1 / rate).toLocaleString('en', { notation: 'scientific' });
  return (1 / rate).toLocaleString('en', {
    maximumFractionDigits: rate > 0.1 ? mostDecimals : rate > 0.001 ? 1 : 0,
  });
}

const inWords: (count: number) => string = new Intl.NumberFormat('en', {
  notation: 'compact',
  compactDisplay: 'long',
}).format;

/** Why a sampled figure has no interval. */
export function noIntervalWords({ roundsNeeded }: Figure): string {
  if (roundsNeeded === undefined) return 'no interval yet';
  return `an interval needs about ${roundsNeeded < 1e6 ? roundsNeeded.toLocaleString('en') : inWords(roundsNeeded)} rounds`;
}

function wordsOfOdds(figure: Figure): [string, string] {
  const { value, margin, interval } = figure;
  if (interval === null) {
    const [words] = wordsOfOdds(exactly(value, 'odds'));
    return [value === 0 ? 'not seen' : words, `(${noIntervalWords(figure)})`];
  }
  if (value === 0) return margin > 0 ? ['not seen', `(under 1 in ${oneIn(margin)})`] : ['never', ''];
  if (value > 1) return [`${fixed(value, 2)} a round`, margin > 0 ? `± ${fixed(margin, 2)}` : ''];
  // Where only a margin is known, the score interval of a count, which unlike ± stays above 0.
  const half = margin / value / 2;
  const factor = (Math.hypot(1, half) + half) ** 2;
  const [low, high] = interval ?? [value / factor, value * factor];
  return [`1 in ${oneIn(value)}`, margin > 0 ? `(${oneIn(high)} to ${oneIn(low)})` : ''];
}

/** A figure's words, and those of its interval or of why it has none. An exact figure has no second part. */
export function wordsOf(figure: Figure): [value: string, interval: string] {
  const { value, margin, unit, interval } = figure;
  if (unit === 'odds') return wordsOfOdds(figure);
  if (value === 0 && margin === 0 && interval === null && figure.decimals === undefined)
    return ['none seen', figure.roundsNeeded ? `(${noIntervalWords(figure)})` : ''];
  if (unit === 'count' || unit === 'times' || (value === 0 && margin === 0 && interval !== null))
    return [value.toLocaleString('en') + (unit === 'times' ? '×' : ''), ''];
  const scale = unit === 'number' ? 1 : 100;
  const decimals = shownDecimals(figure);
  const suffix = { percent: '%', points: ' points', number: '' }[unit];
  const words = (each: number): string =>
    fixed(scale * each, decimals, unit === 'points' ? 'exceptZero' : 'auto') + suffix;
  if (interval === null && figure.decimals !== undefined) return [`about ${words(value)}`, ''];
  if (interval === null) return [words(value), `(${noIntervalWords(figure)})`];
  if (unit === 'percent' && value === 0) return ['not seen', `(under ${words(margin)})`];
  if (interval) return [words(value), `(${interval.map(words).join(' to ')})`];
  return [words(value), margin > 0 ? `± ${fixed(scale * margin, decimals)}` : ''];
}

export function entryText(entry: Entry): string {
  return typeof entry === 'string' ? entry : wordsOf(entry).join(' ').trim();
}
