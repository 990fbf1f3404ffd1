import type { GameMath, Mode } from '../game.ts';
import { checkMode } from '../modes.ts';
import { featureReelSetsOf } from './mechanic.ts';

/**
 * The math as one mode plays it: the mode's strips stand under the names of those that they replace, and other modes
 * are gone. Whatever reads `reels.base` or a feature's strips then holds for that mode.
 */
export function mathInMode(math: GameMath, mode: Mode): GameMath {
  const { mode: _name, reels: set, ...own } = checkMode(math, mode);
  if (!math.modes) return math;
  const { modes: _modes, buy: _buy, ...rest } = math;
  const { base } = math.reels;
  const strips = set === undefined ? undefined : math.reels[set];
  const isBought = own.feature !== undefined;
  // A feature with no strips of its own plays the base strips, whatever the base spin played.
  const ofFeatures = featureReelSetsOf(math).flatMap((name) => {
    const played = strips ? (isBought ? strips : (math.reels[name] ?? base)) : math.reels[name];
    return played ? [[name, played] as const] : [];
  });
  return {
    ...rest,
    ...(mode !== 'base' && { modes: { [mode]: own } }),
    reels: { base: (!isBought && strips) || base, ...Object.fromEntries(ofFeatures) },
  };
}
