import type { View } from '../store/view.ts';
import type { View as ReleasedView } from '../testing/view.ts';

/** A view as `?bridge` and `reelwright/testing` give it: with `free` and `hold`, whichever mechanics the game has. */
export function releasedView({ freeSpins, holdAndWin, ...view }: View): ReleasedView {
  return {
    ...view,
    free: freeSpins ? { ...freeSpins, multiplier: view.multiplier } : null,
    hold: holdAndWin ?? null,
  };
}
