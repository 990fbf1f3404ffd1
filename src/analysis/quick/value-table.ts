import { meanTimesDraws } from '../../engine/mean-draws.ts';
import type { Random } from '../../engine/random.ts';
import type { WeightTable } from '../../engine/weights.ts';

const GUIDES = 1024;

/** Draws the value that `drawIndex` would, but starts its search where it will nearly always end. */
export class ValueTable {
  readonly mean: number;
  readonly timesDraws: ReturnType<typeof meanTimesDraws>;
  private readonly values: Float64Array;
  private readonly ceilings: Float64Array;
  private readonly total: number;
  private readonly guidesPerTicket: number;
  /** For each equal share of the tickets, an index that none of them comes before. */
  private readonly guides: Int32Array;

  constructor(values: ArrayLike<number>, weights: WeightTable) {
    const { ceilings, total } = weights;
    this.timesDraws = meanTimesDraws(values, weights);
    this.mean = this.timesDraws(1, 1, 0, Number.POSITIVE_INFINITY) ?? 0;
    this.values = Float64Array.from(values);
    this.ceilings = ceilings;
    this.total = total;
    this.guidesPerTicket = GUIDES / total;
    this.guides = Int32Array.from({ length: GUIDES }, (_, guide) =>
      ceilings.findIndex((ceiling) => ceiling >= (guide * total) / GUIDES),
    );
  }

  draw(random: Random): number {
    const { ceilings, total } = this;
    const ticket = random.below(total);
    let index = this.guides[(ticket * this.guidesPerTicket) | 0] ?? 0;
    while (ticket >= (ceilings[index] ?? total)) index++;
    return this.values[index] ?? 0;
  }
}
