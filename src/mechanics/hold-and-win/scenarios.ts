import type { GameMath, Scenario } from '../../mechanic/rules.ts';
import { publicHoldAndWin } from './public.ts';
import { settingsOf } from './settings.ts';

/** What a cycle can show, by its scenario's name. Each is one bit of the tally's `marks`. */
export const MARKS = {
  /** Every cycle. */
  respins: 1024,
  /** Two or more face-down coins turned over together. */
  mystery: 1,
  collector: 2,
  payer: 4,
  multiplier: 8,
  upgrader: 16,
  spawner: 32,
  /** A cell's factor was applied to a coin. */
  'cell-multiplier': 64,
  'extra-spin': 128,
  /** Every row opened. */
  expand: 256,
  'full-board': 512,
} as const;

declare module '../../mechanic/rules.ts' {
  interface Counters {
    marks: number;
  }
}

export function scenarios(math: GameMath, taken: readonly string[]): Record<string, Scenario> {
  const part = publicHoldAndWin(settingsOf(math));
  const marks: (keyof typeof MARKS)[] = ['respins', ...part.effects.map(({ kind }) => kind)];
  if (part.mystery) marks.push('mystery');
  if (part.cell_factors) marks.push('cell-multiplier');
  if (part.extra_spins) marks.push('extra-spin');
  if (part.expansions.length > 0) marks.push('expand');
  marks.push('full-board');
  return Object.fromEntries(
    marks.map((mark): [string, Scenario] => [
      // A game may have multiplier symbols and multiplier coins.
      taken.includes(mark) ? `${mark}-coin` : mark,
      (round) => (round.marks & MARKS[mark]) !== 0,
    ]),
  );
}
