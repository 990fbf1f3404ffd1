import { featureReelSetsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode, Strips } from '../../engine/game.ts';
import { type Random, SeededRandom } from '../../engine/random.ts';
import { newRoundState } from '../../engine/round-state.ts';
import { keptShort, plainSymbols } from './knobs.ts';
import { stacksIn } from './stacks.ts';

/** Which strips are changed, and the mode whose RTP that is to move. */
export interface Scope {
  set: string;
  mode: Mode;
  /** A plain symbol that is not to be traded. */
  spares?: string;
}

export const BASE_GAME: Scope = { set: 'base', mode: 'base' };

/** Puts another symbol on one stop. */
export interface Swap extends Scope {
  reel: number;
  stop: number;
  symbol: string;
}

const stripsOf = ({ reels }: GameMath, { set }: Scope): Strips => reels[set] ?? [];

export function swapped(math: GameMath, swap: Swap): GameMath {
  const { set, reel, stop, symbol } = swap;
  const strips = stripsOf(math, swap).map((strip, at) => (at === reel ? strip.with(stop, symbol) : strip));
  return { ...math, reels: { ...math.reels, [set]: strips } };
}

export function symbolAt(math: GameMath, swap: Swap): string {
  return stripsOf(math, swap)[swap.reel]?.[swap.stop] ?? '';
}

/** A swap must not take a reel's last stop of a symbol, nor make a stack that the game forbids. */
export function isAllowed(math: GameMath, swap: Swap): boolean {
  const strip = stripsOf(math, swap)[swap.reel] ?? [];
  const id = symbolAt(math, swap);
  if (id === swap.symbol || strip.indexOf(id) === strip.lastIndexOf(id)) return false;
  const short = keptShort(math);
  const stacks = (each: GameMath): number => stacksIn(stripsOf(each, swap), math.board, short);
  return short.length === 0 || stacks(swapped(math, swap)) <= stacks(math);
}

/** One plain symbol for another: any two, or those of `trade`. Undefined if the strips have no stop to spare. */
export function randomSwap(
  math: GameMath,
  scope: Scope,
  random: Random,
  trade?: { from: string; to: string },
): Swap | undefined {
  const plain = plainSymbols(math).filter((id) => id !== scope.spares);
  const spare = stripsOf(math, scope).flatMap((strip, reel) => {
    const repeated = (trade ? [trade.from] : plain).filter(
      (id) => strip.indexOf(id) !== strip.lastIndexOf(id),
    );
    return strip.flatMap((id, stop) => (repeated.includes(id) ? [{ reel, stop, id }] : []));
  });
  if (spare.length === 0 || plain.length < 2) return undefined;
  const place = spare[random.below(spare.length)];
  const symbol = trade?.to ?? plain.filter((id) => id !== place?.id)[random.below(plain.length - 1)];
  return place && symbol ? { ...scope, reel: place.reel, stop: place.stop, symbol } : undefined;
}

/** Whether more than a round's first spin can play the base strips: a respin, or a feature that has none of its own. */
export function sequelsPlayBaseStrips(math: GameMath): boolean {
  const { respins } = newRoundState(math, new SeededRandom(0)).core.hooks;
  return respins.length > 0 || featureReelSetsOf(math).some((set) => !math.reels[set]);
}
