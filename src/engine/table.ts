export type Unit = 'percent' | 'points' | 'odds' | 'times' | 'number' | 'count';

/** Rates and odds are fractions. `margin` is half the 95% interval, and 0 for an exact figure. */
export interface Figure {
  value: number;
  margin: number;
  unit: Unit;
}

export type Entry = string | Figure;

/** The one shape that the studio, the terminal, HTML, CSV and JSON all show. */
export interface Table {
  id: string;
  title: string;
  note?: string;
  columns: string[];
  rows: Entry[][];
}
