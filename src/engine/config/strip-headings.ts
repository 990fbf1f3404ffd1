import type { Ids, Row } from './strip-rows.ts';

/**
 * A title (too few cells for a row of stops) or reel names. A row of typos is neither,
 * nor is a row of stops typed with the wrong separator.
 */
export function isHeading({ cells }: Row, ids: Ids, reels: number): boolean {
  const isSymbol = (text: string): boolean => ids.has(text.toUpperCase());
  const filled = cells.filter(Boolean);
  if (filled.some(isSymbol)) return false;
  if (filled.length < reels) {
    const words = filled.join(' ').match(/\w+/g) ?? [];
    const isMeant = (word: string): boolean =>
      isSymbol(word) || [...ids.keys()].some((id) => isTypoOf(id, word.toUpperCase()));
    return 2 * words.filter(isMeant).length <= words.length;
  }
  const names = filled.slice(-reels);
  return names.every((cell) => /^reel\b/i.test(cell)) || countsUp(numbersIn(names));
}

/** The last `reels` cells of a row, if they name reels in another order than the one that they stand in. */
export function misorderedNames({ cells }: Row, reels: number): string[] | undefined {
  const names = cells.filter(Boolean).slice(-reels);
  if (names.length < Math.max(2, reels)) return undefined;
  const named = names.every((cell) => /^reel\b/i.test(cell));
  const numbers = named ? names.map(placeOf) : numbersIn(names);
  const isHeader = named ? !numbers.some(Number.isNaN) : countsUp([...numbers].sort((a, b) => a - b));
  return isHeader && !countsUp(numbers) ? names : undefined;
}

const NUMBER_WORDS = 'ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN'.split(' ');

/** 3 for `Reel 3`, `Reel C` or `Reel three`. */
function placeOf(name: string): number {
  const [label = ''] = /[A-Z]+|\d+/.exec(name.slice('reel'.length, 40).toUpperCase()) ?? [];
  if (/^[A-Z]$/.test(label)) return 'ABCDEFGHIJ'.indexOf(label) + 1 || Number.NaN;
  return NUMBER_WORDS.indexOf(label) + 1 || Number.parseInt(label, 10);
}

/** The numbers of names that are alike but for them, such as `R1` and `R2`. */
function numbersIn(names: readonly string[]): number[] {
  const parts = names.map((cell) => /^(.*?)(\d+)\D*$/.exec(cell.slice(0, 40).toUpperCase()));
  return parts.map((part) => (part?.[1] === parts[0]?.[1] ? Number(part?.[2]) : Number.NaN));
}

/** One letter wrong, missing or added. Every short word is that near to an id of one letter, so those do not count. */
function isTypoOf(id: string, word: string): boolean {
  if (id.length < 2 || word.length < 2) return false;
  let at = 0;
  while (at < id.length && id[at] === word[at]) at++;
  return [word.slice(at), word.slice(at + 1)].some((rest) => [id.slice(at), id.slice(at + 1)].includes(rest));
}

export function countsUp(numbers: readonly number[]): boolean {
  const [start] = numbers;
  return (start === 0 || start === 1) && numbers.every((number, index) => number === start + index);
}
