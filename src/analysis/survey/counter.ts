/** For each slot, the sum over rounds of what a round put there, of its square and of its cube. */
export interface Totals {
  sums: Float64Array;
  squares: Float64Array;
  cubes: Float64Array;
}

/** Slots that a round adds to. Squaring each round's total, and not each addition, keeps the intervals right. */
export class Counter {
  readonly totals: Totals;
  private readonly round: Float64Array;
  private readonly touched: Int32Array;
  private count = 0;

  constructor(slots: number) {
    this.totals = {
      sums: new Float64Array(slots),
      squares: new Float64Array(slots),
      cubes: new Float64Array(slots),
    };
    this.round = new Float64Array(slots);
    this.touched = new Int32Array(slots);
  }

  /** A slot past the last counts as the last, and one below 0 is not counted. */
  add(wanted: number, value = 1): void {
    if (value <= 0 || wanted < 0) return;
    const slot = Math.min(wanted, this.round.length - 1);
    const before = this.round[slot] ?? 0;
    if (before === 0) this.touched[this.count++] = slot;
    this.round[slot] = before + value;
  }

  endRound(): void {
    const { sums, squares, cubes } = this.totals;
    while (this.count > 0) {
      const slot = this.touched[--this.count] ?? 0;
      const value = this.round[slot] ?? 0;
      sums[slot] = (sums[slot] ?? 0) + value;
      squares[slot] = (squares[slot] ?? 0) + value * value;
      cubes[slot] = (cubes[slot] ?? 0) + value * value * value;
      this.round[slot] = 0;
    }
  }
}

export function addTotals(into: Totals, more: Totals): void {
  for (const key of ['sums', 'squares', 'cubes'] as const) {
    more[key].forEach((value, slot) => {
      into[key][slot] = (into[key][slot] ?? 0) + value;
    });
  }
}
