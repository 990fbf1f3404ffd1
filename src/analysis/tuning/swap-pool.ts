import type { GameMath } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { Z_95 } from '../sums.ts';
import type { Effect, Gauge } from './gauge.ts';
import { isAllowed, randomSwap, type Scope, type Swap, swapped, symbolAt } from './swaps.ts';

interface Candidate extends Effect {
  swap: Swap;
  /** How many blocks its effect rests on. */
  blocks: number;
  /** Whether those were played on the strips as they now are. Otherwise the effect is only a guide. */
  isCurrent: boolean;
}

/** Blocks for a first look at a swap, and the fewest whose spread is trusted. */
const GLANCE = 6;
const LEAST_BLOCKS = 24;
const FIRST_CANDIDATES = 32;
/** How many are added when no swap or pair would do, and how often that may happen for one gap. */
const MORE_CANDIDATES = 8;
const MOST_SEARCHES = 40;
/** While the gap is wide, each swap brings so many candidates that trade the same two symbols elsewhere. */
const ALIKE = 3;
const MOST_SWAPS = 400;

function pooled(old: Candidate, more: Effect, blocks: number): Effect & { blocks: number } {
  if (!old.isCurrent) return { ...more, blocks };
  const share = blocks / (old.blocks + blocks);
  return {
    mean: (1 - share) * old.mean + share * more.mean,
    standardError: Math.hypot((1 - share) * old.standardError, share * more.standardError),
    blocks: old.blocks + blocks,
  };
}

/**
 * Possible swaps, and what is known of their effects. Each gets only a glance at first. The one that best fits the gap
 * is measured for twice as long, again and again, until another fits better or it is known well enough to be made.
 */
export class SwapPool {
  private readonly scope: Scope;
  private readonly gauge: Pick<Gauge, 'effectOf'>;
  private readonly random: Random;
  private candidates: Candidate[] = [];

  constructor(scope: Scope, gauge: Pick<Gauge, 'effectOf'>, random: Random) {
    this.scope = scope;
    this.gauge = gauge;
    this.random = random;
  }

  /** Swaps stops until they have added `gap` to the RTP, within `tolerance`, or else as nearly as they came. */
  async close(
    start: GameMath,
    { gap, tolerance }: { gap: number; tolerance: number },
    onSwap?: (left: number) => void,
  ): Promise<GameMath> {
    let [math, left] = [start, gap];
    let best = { math, left };
    let [searches, swaps] = [0, 0];
    if (Math.abs(gap) <= tolerance) return start;
    this.outdate(math);
    await this.add(math, FIRST_CANDIDATES - this.candidates.length);
    while (Math.abs(left) > tolerance && searches < MOST_SEARCHES && swaps < MOST_SWAPS) {
      const next = this.firstOfBestFit(left, tolerance);
      if (!next) {
        searches++;
        await this.add(math, MORE_CANDIDATES);
      } else if (!isKnown(next, tolerance)) {
        await this.measure(math, next);
      } else {
        const trade = { from: symbolAt(math, next.swap), to: next.swap.symbol };
        math = swapped(math, next.swap);
        left -= next.mean;
        swaps++;
        onSwap?.(left);
        if (Math.abs(left) < Math.abs(best.left)) best = { math, left };
        else searches++;
        this.outdate(math);
        if (left / next.mean > 2) await this.add(math, ALIKE, trade);
      }
    }
    return best.math;
  }

  private outdate(math: GameMath): void {
    this.candidates = this.candidates.filter(({ swap }) => isAllowed(math, swap));
    for (const candidate of this.candidates) candidate.isCurrent = false;
  }

  private async add(math: GameMath, count: number, trade?: { from: string; to: string }): Promise<void> {
    for (let added = 0; added < count; added++) {
      const swap = randomSwap(math, this.scope, this.random, trade);
      if (!swap || !isAllowed(math, swap)) continue;
      const effect = await this.gauge.effectOf(math, swap, GLANCE);
      // Where a swap looks best, luck has flattered its glance. So that is no part of the effect that is booked.
      this.candidates.push({ swap, ...effect, blocks: GLANCE, isCurrent: false });
    }
  }

  private async measure(math: GameMath, candidate: Candidate): Promise<void> {
    const blocks = candidate.isCurrent ? candidate.blocks : LEAST_BLOCKS;
    const more = await this.gauge.effectOf(math, candidate.swap, blocks);
    Object.assign(candidate, pooled(candidate, more, blocks), { isCurrent: true });
  }

  /**
   * Of all swaps and pairs of swaps that would narrow the gap, finds the one with the least expected square of what is
   * then left. Of a pair, the larger swap comes first, so that the smaller can be chosen anew.
   */
  private firstOfBestFit(left: number, tolerance: number): Candidate | undefined {
    const bySize = this.candidates.toSorted((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
    let best: { first?: Candidate; score: number } = { score: Number.POSITIVE_INFINITY };
    // A step must be worth its error, unless the strips offer only small ones.
    const leastStep = Math.min(tolerance / 2, Math.abs(bySize[0]?.mean ?? 0) / 4) || tolerance;
    const consider = (first: Candidate, sum: number, variance: number): void => {
      const rest = Math.abs(left - sum);
      const score = rest ** 2 + variance;
      // A swap that is still in doubt may fit better than it seems to.
      const hope = isKnown(first, tolerance) ? 0 : first.standardError;
      const mayHelp = rest - hope <= Math.max(tolerance, Math.abs(left) - leastStep);
      if (mayHelp && score < best.score) best = { first, score };
    };
    bySize.forEach((first, index) => {
      const variance = first.standardError ** 2;
      consider(first, first.mean, variance);
      for (const second of bySize.slice(index + 1)) {
        if (second.swap.reel === first.swap.reel && second.swap.stop === first.swap.stop) continue;
        // A second swap costs a second measuring, and changes the effect of the first a little.
        const doubt = second.standardError ** 2 + tolerance ** 2 + (second.mean / 10) ** 2;
        consider(first, first.mean + second.mean, variance + doubt);
      }
    });
    return best.first;
  }
}

/** Each swap that is made adds its error to the books, and must be seen to work in the direction that it is booked. */
function isKnown({ mean, standardError, isCurrent }: Candidate, tolerance: number): boolean {
  return isCurrent && Z_95 * standardError <= Math.min(tolerance, Math.max(Math.abs(mean), tolerance / 2));
}
