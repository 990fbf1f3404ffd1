import type { Random } from './random.ts';

/** Hands out the draws of a source, and can hand the same ones out again. */
export class RepeatableRandom implements Random {
  private readonly source: Random;
  private readonly draws: number[] = [];
  private next = 0;

  constructor(source: Random) {
    this.source = source;
  }

  below(bound: number): number {
    if (this.next === this.draws.length) this.draws.push(this.source.below(bound));
    return this.draws[this.next++] ?? 0;
  }

  rewind(): void {
    this.next = 0;
  }

  forget(): void {
    this.draws.length = 0;
    this.next = 0;
  }
}
