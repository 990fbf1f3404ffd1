import type { GameMath } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import type { Gauge } from './gauge.ts';
import { keptShort } from './knobs.ts';
import { stacksIn } from './stacks.ts';
import { randomSwap, type Swap, swapped } from './swaps.ts';

const TRIES = 600;
/** After this many failures in a row, single swaps are likely too coarse, and pairs that partly cancel are tried. */
const SINGLES = 20;

/** Swaps stops until they have added `gap` to the RTP, within `tolerance`, or the tries run out. */
export async function closeGap(
  start: GameMath,
  { gap, tolerance }: { gap: number; tolerance: number },
  gauge: Gauge,
  random: Random,
  onSwap?: (left: number) => void,
): Promise<GameMath> {
  let math = start;
  let left = gap;
  const short = keptShort(start);
  for (let tries = 0, failures = 0; tries < TRIES && Math.abs(left) > tolerance; tries++, failures++) {
    const steps: { from: GameMath; swap: Swap }[] = [];
    let candidate = math;
    for (let size = failures < SINGLES ? 1 : 2; size > 0; size--) {
      const swap = randomSwap(candidate, random);
      if (!swap) return math;
      steps.push({ from: candidate, swap });
      candidate = swapped(candidate, swap);
    }
    if (stacksIn(candidate, short) > stacksIn(math, short)) continue;
    const leftAfter = async (precision: number): Promise<number> => {
      let rest = left;
      for (const { from, swap } of steps) rest -= await gauge.effectOf(from, swap, precision);
      return rest;
    };

    // Every swap kept adds its error, so hold out for a large step at first, and settle for less as tries fail.
    const worthwhile = Math.abs(left) * (1 - 0.6 / (1 + failures));
    if (Math.abs(await leftAfter(Math.abs(left) / 2)) > worthwhile) continue;
    // The reading that picked a swap flatters it, so the books are kept with a fresh one.
    const rest = await leftAfter(tolerance);
    if (Math.abs(rest) >= Math.abs(left)) continue;
    math = candidate;
    left = rest;
    failures = 0;
    onSwap?.(left);
  }
  return math;
}
