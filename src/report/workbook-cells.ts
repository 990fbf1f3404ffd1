import type { CellObject } from 'write-excel-file/universal';
import { intervalOf } from '../analysis/intervals.ts';
import {
  type Entry,
  type Figure,
  noIntervalWords,
  shownDecimals,
  wordsOf,
} from '../analysis/report/table.ts';

/** A number as `String` writes it, which a name such as 007 is not. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,14})(\.\d*[1-9])?$/;

/** Stays text even when it is edited. A spreadsheet would read `_x0041_` as an escaped A. */
export function textCell(text: string): CellObject {
  return { value: text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), type: String, format: '@' };
}

const digits = (decimals: number): string => `#,##0${decimals > 0 ? `.${'0'.repeat(decimals)}` : ''}`;

function numberCell(figure: Figure, value: number): CellObject {
  const cell = (number: number, format: string): CellObject => ({
    value: number,
    type: Number,
    format,
    align: 'right',
  });
  const fewest = [0, 1, 2].find((decimals) => Math.abs(value - Number(value.toFixed(decimals))) < 1e-9) ?? 3;
  const usual = digits(shownDecimals(figure));
  switch (figure.unit) {
    case 'odds':
      return value > 0
        ? cell(1 / value, `"1 in "${digits(value > 0.1 ? 2 : value > 0.001 ? 1 : 0)}`)
        : { ...textCell(value === figure.value ? wordsOf(figure)[0] : 'never'), align: 'right' };
    case 'times':
      return cell(value, `${digits(fewest)}"×"`);
    case 'count':
      return cell(value, digits(fewest));
    case 'number':
      return cell(value, usual);
    default:
      return cell(value, `${usual}%`);
  }
}

/** The two ends of an estimate's interval, the lesser first, or why it has none. */
function intervalCells(figure: Figure): (CellObject | null)[] {
  const ends = intervalOf(figure);
  if (!ends)
    return [
      {
        ...textCell(figure.roundsNeeded ? noIntervalWords(figure) : 'no interval recorded'),
        columnSpan: 2,
        fontSize: 8,
      },
      null,
    ];
  if (ends[0] === ends[1]) return [null, null];
  return (figure.unit === 'odds' ? ends.toReversed() : ends).map((end) => numberCell(figure, end));
}

export interface Column {
  headings: string[];
  isNumeric: boolean;
  /** By row, one for each heading. */
  cells: (CellObject | null)[][];
}

/**
 * A table's column, and two more for its intervals if it has estimates. Words that spell a number, as a stop's do,
 * become one unless `isName` says that they could be a name.
 */
export function columnOf(
  heading: string,
  entries: readonly Entry[],
  isName: (text: string) => boolean,
): Column {
  const words = entries.filter((entry) => typeof entry === 'string');
  const isCounting = words.every((text) => /^\d/.test(text)) && !words.every(isName);
  const hasEstimates = entries.some(
    (entry) => typeof entry !== 'string' && (entry.margin > 0 || entry.roundsNeeded),
  );
  const first = (entry: Entry): CellObject | null => {
    if (typeof entry !== 'string') return numberCell(entry, entry.value);
    if (PLAIN_NUMBER.test(entry) && (isCounting || !isName(entry)))
      return { value: Number(entry), type: Number, align: 'left' };
    return entry === '' ? null : textCell(entry);
  };
  const further = (entry: Entry): (CellObject | null)[] =>
    typeof entry === 'string' ? [null, null] : intervalCells(entry);
  return {
    headings: hasEstimates ? [heading, '95% from', '95% to'] : [heading],
    isNumeric: words.length < entries.length,
    cells: entries.map((entry) => [first(entry), ...(hasEstimates ? further(entry) : [])]),
  };
}
