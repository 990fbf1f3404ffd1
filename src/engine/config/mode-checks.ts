import type { GameMath } from '../game.ts';
import { GameError } from '../game-error.ts';
import { modePath, modesOf } from '../modes.ts';
import { stripFile } from './game-files.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';
import { featureReelSetsOf, type Mechanic, mechanicsOf } from './mechanic.ts';
import { mathInMode } from './mode-math.ts';
import type { Fault } from './read-yaml.ts';

export function* modeFaults(math: MathFile): Generator<Fault> {
  const names = Object.keys(math.modes ?? {});
  if (names.length > LIMITS.modes) {
    yield { path: ['modes'], cause: `a game has at most ${LIMITS.modes} modes, not ${names.length}` };
    return;
  }
  for (const name of names) {
    const cause = nameFault(name, [...(math.buy ? ['buy'] : []), ...names.slice(0, names.indexOf(name))]);
    if (cause) yield { path: ['modes', name], cause };
  }
  for (const { mode, feature, reels, spins } of modesOf(math)) {
    const path = modePath(math, mode);
    const mechanic = mechanicsOf(math).find(({ name }) => name === feature);
    if (feature === undefined) {
      if (spins)
        yield { path: [...path, 'spins'], cause: 'needs the "feature" that plays them, such as freeSpins' };
      if (mode === 'buy')
        yield { path, cause: 'a mode named buy needs a feature. Add one, or rename the mode' };
    } else if (!mechanic) {
      yield { path: [...path, 'feature'], cause: `this game has no ${feature} feature to buy` };
    } else if (spins && !mechanic.takesSpins) {
      yield { path: [...path, 'spins'], cause: `${feature} cannot be given a number of spins. Remove it` };
    } else if (reels !== undefined && !spinsStrips(math, mechanic)) {
      yield {
        path: [...path, 'reels'],
        cause: `${feature} spins no strips, so these would never be played. Remove this key`,
      };
    }
  }
}

/** Whether a feature plays strips, or can start one that does. */
function spinsStrips(math: MathFile, mechanic: Mechanic): boolean {
  const started = mechanic.starts?.(math).map(({ feature }) => feature) ?? [];
  return mechanicsOf(math).some((each) => each.reelSet && (each === mechanic || started.includes(each.name)));
}

function nameFault(name: string, before: readonly string[]): string | undefined {
  if (name.toLowerCase() === 'base')
    return 'is the plain spin at a cost of 1, which every game has. Remove it, or rename it';
  if (name in {}) return 'is a word that JavaScript keeps for itself. Rename it';
  const twin = before.find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin === name) return 'is also given by "buy" at the top level. Keep one of the two';
  return twin && `differs from ${twin} only in letter case, which some servers ignore`;
}

/** What a mechanic says of a mode's math names the strips that the mode replaces. This names the mode's own. */
export function inModeStrips(
  math: MathFile,
  { feature, reels = '' }: { feature?: string; reels?: string },
  text: string,
): string {
  return (feature === undefined ? ['base'] : featureReelSetsOf(math)).reduce(
    (said, set) =>
      said.replaceAll(stripFile(set), stripFile(reels)).replaceAll(`${set} strips`, `${reels} strips`),
    text,
  );
}

/** Has each mechanic check the game's own strips, and those of each mode. */
export function checkStrips(math: GameMath): void {
  for (const mode of modesOf(math).filter(({ mode, reels }) => mode === 'base' || reels)) {
    try {
      for (const mechanic of mechanicsOf(math)) mechanic.checkStrips?.(mathInMode(math, mode.mode));
    } catch (error) {
      throw error instanceof GameError && mode.reels
        ? new GameError(inModeStrips(math, mode, error.message))
        : error;
    }
  }
}
