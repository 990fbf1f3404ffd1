/** With fewer, the spread between blocks is too rough a guide to the error. */
export const LEAST_BLOCKS = 64;
/** The spread is itself an estimate. Over the degrees of freedom, this is how much wider Student's t makes the interval. */
const STUDENT = 1.23;

/** The mean of independent, equally distributed values, such as the RTPs of blocks, as they come in. */
export class BlockMean {
  count = 0;
  mean = 0;
  private deviations = 0;

  add(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.deviations += step * (value - this.mean);
  }

  get standardError(): number {
    const { deviations, count } = this;
    return Math.sqrt(deviations / (count - 1) / count) * (1 + STUDENT / (count - 1));
  }
}
