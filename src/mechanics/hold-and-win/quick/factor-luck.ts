import { LIMITS } from '../../../mechanic/index.ts';
import type { CycleRules } from '../feature/compile.ts';
import type { QuickBoard } from './board.ts';

type CellFactors = NonNullable<CycleRules['cellFactors']>;

/**
 * How much more a cycle's cell factors added than was to be expected on its coins. Whether a factor lands, where, and
 * how large it is have no bearing on the coins, so this has a mean of 0. Rows are counted from the first board's top.
 */
export class FactorLuck {
  private readonly rules: CellFactors;
  private readonly cap: number;
  private readonly meanExtra: number;
  private readonly topExtra: number;
  /** Column, row and size of each factor that has landed. */
  private readonly hits: number[] = [];
  /** How many factors a cell could expect so far, by its row plus `LIMITS.rows`. */
  private readonly chances = new Float64Array(2 * LIMITS.rows);

  constructor(rules: CellFactors, cap: number) {
    const { entries, total } = rules.values;
    this.rules = rules;
    this.cap = cap;
    this.meanExtra = entries.reduce((sum, { item, weight }) => sum + (item - 1) * weight, 0) / total;
    this.topExtra = Math.max(...entries.map(({ item }) => item - 1));
  }

  clear(): void {
    this.hits.length = 0;
    this.chances.fill(0);
  }

  noteRespin({ rows, raised, cells }: QuickBoard): void {
    const { chances } = this;
    const chance = this.rules.chance / cells;
    for (let at = LIMITS.rows - raised, end = at + rows; at < end; at++)
      chances[at] = (chances[at] ?? 0) + chance;
  }

  noteHit({ rows, raised }: QuickBoard, cell: number, factor: number): void {
    this.hits.push(Math.floor(cell / rows), (cell % rows) - raised, factor);
  }

  /** No factor counts for more than the cap, since it cannot pay more. */
  total({ rows, raised, cells, worths }: QuickBoard): number {
    const { hits, cap } = this;
    let luck = 0;
    for (let at = 0; at < hits.length; at += 3) {
      const worth = worths[(hits[at] ?? 0) * rows + (hits[at + 1] ?? 0) + raised] ?? 0;
      luck += Math.min(cap, worth * ((hits[at + 2] ?? 1) - 1));
    }
    for (let cell = 0; cell < cells; cell++) {
      const worth = worths[cell] ?? 0;
      if (worth > 0) luck -= (this.chances[LIMITS.rows + (cell % rows) - raised] ?? 0) * this.meanOn(worth);
    }
    return luck;
  }

  private meanOn(worth: number): number {
    if (worth * this.topExtra <= this.cap) return worth * this.meanExtra;
    const { entries, total } = this.rules.values;
    return (
      entries.reduce((sum, { item, weight }) => sum + Math.min(this.cap, worth * (item - 1)) * weight, 0) /
      total
    );
  }
}
