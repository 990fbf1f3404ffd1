import type { Algebra, FactorRules, GameMath, PlainWin, Reading, ReadingRule } from '../../mechanic/index.ts';
import { type Reader, readerOf, type Stretch } from './stretches.ts';

const worth = (win: PlainWin | undefined): number => win?.pay ?? 0;

function fromLeft({ single, joined, settled, winOf }: Reader): ReadingRule<Stretch | null> {
  return {
    start: null,
    step(before, seen, isLast) {
      const stretch = before ? joined(before, single(seen)) : single(seen);
      return isLast || stretch.isBroken ? { wins: [winOf(stretch)] } : { next: settled(stretch) };
    },
  };
}

/** `left` is dropped, and paid, once the line holds two symbols that are not wild. `only` is the one that it has so far. */
interface BothEnds {
  left?: Stretch;
  right?: Stretch;
  only?: number | undefined;
}

function fromBothEnds({ single, joined, settled, winOf }: Reader): ReadingRule<BothEnds> {
  return {
    start: {},
    step(before, seen, isLast) {
      const cell = single(seen);
      const right = before.right ? joined(cell, before.right) : cell;
      const left = before.right ? before.left && joined(before.left, cell) : cell;
      const only = before.only ?? cell.symbol;
      if (left && only === (cell.symbol ?? only)) {
        const [one, other] = [winOf(left), winOf(right)];
        return isLast
          ? { wins: [other.pay > one.pay ? other : one] }
          : { next: { left: settled(left), right, only } };
      }
      return { next: { right }, wins: [...(left ? [winOf(left)] : []), ...(isLast ? [winOf(right)] : [])] };
    },
  };
}

/** It takes the reels from the right, so that each step completes the run that starts on that reel. */
function fromAnyReel({
  single,
  joined,
  winOf,
}: Reader): ReadingRule<{ stretch?: Stretch; best?: PlainWin | undefined }> {
  return {
    start: {},
    step(before, seen, isLast) {
      const stretch = before.stretch ? joined(single(seen), before.stretch) : single(seen);
      const win = winOf(stretch);
      const best = win.pay > 0 && win.pay >= worth(before.best) ? win : before.best;
      return isLast ? { wins: best ? [best] : [] } : { next: { stretch, best } };
    },
  };
}

const RULES = { left: fromLeft, both: fromBothEnds, adjacent: fromAnyReel };

export function algebra(math: GameMath): Algebra {
  const { direction = 'left', lines = [] } = math;
  const readings = (factors: FactorRules): Reading[] => {
    const reader = readerOf(math, factors);
    const rule = RULES[direction](reader);
    return lines.map((rows) => ({ rule, see: ({ cells }, reel) => reader.see(cells[rows[reel] ?? 0]) }));
  };
  return { readings, fromRight: direction === 'adjacent', isSlowToMerge: direction === 'both' };
}
