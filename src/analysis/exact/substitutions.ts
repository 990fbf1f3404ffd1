import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { Substitution } from '../../engine/config/mechanic-algebra.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { variantsOf } from '../../engine/registry.ts';
import { addTo, mergedWins, type Outcome, type SpinFigures, sumOf } from './spin.ts';

// Once a spin's substitutions are drawn, it is a plain spin on other strips. So its figures are a mixture of such spins.

/** One way in which all of a spin's substitutions can be drawn. */
export interface SpinDraw {
  chance: number;
  stripsFor(strips: Strips): Strips;
}

/** Each takes as long as a whole spin without any. */
export const MOST_DRAWS = 2_000;

/** `feature` is the name of a mechanic, or '' for the base spin. */
function substitutionsOf(game: GameMath, feature: string): Substitution[] {
  const math = variantsOf(game).get(feature) ?? game;
  return mechanicsOf(math).flatMap(({ algebra }) => algebra?.(math, feature)?.substitutions ?? []);
}

export function spinDrawCount(game: GameMath, feature: string): number {
  return substitutionsOf(game, feature).reduce((count, { becomes }) => count * becomes.length, 1);
}

/** A strip's result is kept, since what has been worked out for a strip is found again by its identity. */
function substituting(from: string, to: string): (strip: string[]) => string[] {
  const known = new WeakMap<string[], string[]>();
  return (strip) => {
    const changed =
      known.get(strip) ?? (strip.includes(from) ? strip.map((id) => (id === from ? to : id)) : strip);
    known.set(strip, changed);
    return changed;
  };
}

export function spinDraws(game: GameMath, feature: string): SpinDraw[] {
  return substitutionsOf(game, feature).reduce<SpinDraw[]>(
    (draws, { id, becomes }) =>
      becomes.flatMap((target) => {
        const substitute = substituting(id, target.id);
        return draws.map(({ chance, stripsFor }) => ({
          chance: chance * target.chance,
          stripsFor: (strips) => stripsFor(strips).map(substitute),
        }));
      }),
    [{ chance: 1, stripsFor: (strips) => strips }],
  );
}

type Parts = readonly { chance: number; spin: SpinFigures }[];

function mixedOutcomes(parts: Parts): Outcome[] | undefined {
  const merged = new Map<string, Outcome>();
  for (const { chance, spin } of parts) {
    if (!spin.outcomes) return undefined;
    for (const outcome of spin.outcomes) {
      const key = `${outcome.win} ${outcome.spins}`;
      merged.set(key, { ...outcome, chance: (merged.get(key)?.chance ?? 0) + chance * outcome.chance });
    }
  }
  return [...merged.values()];
}

/** The figures of a spin that is one of these, by chance. */
export function mixedSpin(parts: Parts): SpinFigures {
  if (parts.length === 1 && parts[0]) return parts[0].spin;
  const awards = new Map<number, number>();
  for (const { chance, spin } of parts)
    for (const [spins, own] of spin.awards) addTo(awards, spins, chance * own);
  const wins = parts.flatMap(({ chance, spin }) =>
    spin.wins.map((win) => ({ ...win, amount: chance * win.amount, hits: chance * win.hits })),
  );
  return {
    mean: sumOf(parts, ({ chance, spin }) => chance * spin.mean),
    wins: mergedWins(wins),
    awards,
    most: Math.max(...parts.map(({ spin }) => spin.most)),
    outcomes: mixedOutcomes(parts),
  };
}
