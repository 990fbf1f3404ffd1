import type { GameMath } from '../../engine/game.ts';
import { reelSetEntries } from '../../engine/strips.ts';

/** One game of a family, and the RTP of the one that it is made from. The first is made from the source. */
export interface Member {
  rtp: number;
  from?: number;
}

/** In the order of tuning: the middle RTP, and then outwards, each from its neighbour. So neighbours differ least. */
export function familyOf(rtps: readonly number[]): Member[] {
  const rising = rtps.toSorted((a, b) => a - b);
  const middle = Math.floor(rising.length / 2);
  const members = rising.map((rtp, at) => ({
    rtp,
    from: at === middle ? undefined : rising[at + Math.sign(middle - at)],
  }));
  return [...members.slice(middle), ...members.slice(0, middle).reverse()];
}

/** How many stops of all reel sets hold another symbol in the tuned math, and how many stops there are. */
export function changedStops(source: GameMath, tuned: GameMath): { changed: number; stops: number } {
  const all = reelSetEntries(tuned.reels).flatMap(([set, strips]) =>
    strips.flatMap((strip, reel) => strip.map((id, stop) => id !== source.reels[set]?.[reel]?.[stop])),
  );
  return { changed: all.filter(Boolean).length, stops: all.length };
}
