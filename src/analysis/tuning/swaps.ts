import type { GameMath } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { plainSymbols } from './knobs.ts';

/** Puts another symbol on one stop of the base strips. */
export interface Swap {
  reel: number;
  stop: number;
  symbol: string;
}

export function swapped(math: GameMath, { reel, stop, symbol }: Swap): GameMath {
  const base = math.reels.base.map((strip, index) => (index === reel ? strip.with(stop, symbol) : strip));
  return { ...math, reels: { ...math.reels, base } };
}

/** One plain symbol for another, never a reel's last of its kind. Undefined if the strips allow none. */
export function randomSwap(math: GameMath, random: Random): Swap | undefined {
  const plain = plainSymbols(math);
  const spare = math.reels.base.flatMap((strip, reel) => {
    const repeated = plain.filter((id) => strip.indexOf(id) !== strip.lastIndexOf(id));
    return strip.flatMap((id, stop) => (repeated.includes(id) ? [{ reel, stop, id }] : []));
  });
  if (spare.length === 0 || plain.length < 2) return undefined;
  const place = spare[random.below(spare.length)];
  const symbol = plain.filter((id) => id !== place?.id)[random.below(plain.length - 1)];
  return place && symbol ? { reel: place.reel, stop: place.stop, symbol } : undefined;
}
