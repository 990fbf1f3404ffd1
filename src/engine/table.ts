export type Unit = 'percent' | 'points' | 'odds' | 'times' | 'number' | 'count';

/** Rates and odds are fractions. `margin` is half the 95% interval, and 0 for an exact figure. */
export interface Figure {
  value: number;
  margin: number;
  unit: Unit;
  /** The interval's ends, where they are not `value` ± `margin`. Null if the sample is too small to have one. */
  interval?: [low: number, high: number] | null;
  /** With a null `interval`: from about how many rounds there is one, once that is known. */
  roundsNeeded?: number;
  /** Of a figure that was counted over plain rounds. */
  standardError?: number;
  /** How many to show, of a figure that has no interval to tell that by. */
  decimals?: number;
}

export type Entry = string | Figure;

/** The one shape that the studio, the terminal, HTML, CSV and JSON all show. */
export interface Table {
  id: string;
  title: string;
  /** Its part of a PAR sheet, which in a workbook is a worksheet. The sheet sets it. */
  section?: string;
  note?: string;
  columns: string[];
  rows: Entry[][];
}
