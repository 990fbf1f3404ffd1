import type { GameMath } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Gauge } from './gauge.ts';
import { isAllowed, randomSwap, type Scope, type Swap, swapped } from './swaps.ts';

const ROUNDS = 12;
/** So many swaps make thousands of pairs, and the sums of their effects lie very close together. */
const SWAPS = 70;
/** Two swaps change each other's effect a little, so the most promising pairs are worked out together. */
const CHECKED = 20;

/** For a game with algebra: finds one or two swaps at a time that add `gap` to the RTP, until it is within `tolerance`. */
export async function matchSwaps(
  start: GameMath,
  { gap, tolerance, scope }: { gap: number; tolerance: number; scope: Scope },
  gauge: Gauge,
  random: Random,
  onSwap?: (left: number) => void,
): Promise<GameMath> {
  let best = { math: start, left: gap };
  for (let round = 0; round < ROUNDS && Math.abs(best.left) > tolerance; round++) {
    const { math, left } = best;
    const tried: { swap: Swap; effect: number }[] = [];
    for (let count = 0; count < SWAPS; count++) {
      const swap = randomSwap(math, scope, random);
      if (swap && isAllowed(math, swap))
        tried.push({ swap, effect: (await gauge.effectOf(math, swap, 0)).mean });
    }
    // Two swaps on one reel could take its last stop of a symbol, or make a stack together.
    const choices = tried.flatMap((first, index) =>
      [undefined, ...tried.slice(0, index).filter(({ swap }) => swap.reel !== first.swap.reel)].map(
        (second) => ({
          first,
          second,
          miss: Math.abs(left - first.effect - (second?.effect ?? 0)),
        }),
      ),
    );
    for (const { first, second } of choices.sort((a, b) => a.miss - b.miss).slice(0, CHECKED)) {
      const half = swapped(math, first.swap);
      const whole = second ? swapped(half, second.swap) : half;
      const rest = left - first.effect - (second ? (await gauge.effectOf(half, second.swap, 0)).mean : 0);
      if (Math.abs(rest) < Math.abs(best.left)) best = { math: whole, left: rest };
      if (Math.abs(best.left) <= tolerance) break;
    }
    if (best.math !== math) onSwap?.(best.left);
  }
  return best.math;
}
