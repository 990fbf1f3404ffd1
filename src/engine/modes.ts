import type { MathFile, ModeMath } from './config/math-schema.ts';
import type { Mode } from './game.ts';
import { GameError } from './game-error.ts';

export interface BetMode extends ModeMath {
  mode: Mode;
}

/** How a round opens: with a base spin, or with a feature that was bought. Bought rounds are far longer, and vary less. */
export type Opening = 'base' | 'buy';

/** `base`, then the others by rising cost. The order of keys in `math.yaml` does not change it, as it does not change the hash. */
export function modesOf({ buy, modes }: MathFile): BetMode[] {
  const others = Object.entries({ ...modes, ...(buy && { buy }) }).map(([mode, own]) => ({ mode, ...own }));
  return [{ mode: 'base', cost: 1 }, ...others.sort((a, b) => a.cost - b.cost || (a.mode < b.mode ? -1 : 1))];
}

export function checkMode(math: MathFile, name: string): BetMode {
  const modes = modesOf(math);
  const found = modes.find(({ mode }) => mode === name);
  if (found) return found;
  throw new GameError(`Unknown mode "${name}". This game has ${modes.map(({ mode }) => mode).join(', ')}.`);
}

export function openingOf(math: MathFile, mode: Mode): Opening {
  return checkMode(math, mode).feature === undefined ? 'base' : 'buy';
}

/** The keys that lead to a mode in `math.yaml`. */
export function modePath({ buy }: MathFile, mode: Mode): string[] {
  return buy && mode === 'buy' ? ['buy'] : ['modes', mode];
}
