import { type Mechanic, mechanicsOf, usualSpinsOf } from '../../engine/config/mechanic.ts';
import { TABLE_DRAWN } from '../../engine/config/mechanic-algebra.ts';
import type { GameMath, Mode, Strips } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { withVariants } from '../../engine/registry.ts';
import { MOST_DRAWS, spinDrawCount } from './substitutions.ts';

/** Of one reel set. */
export const MAX_STATES = 200_000_000;

/** The number of combinations of stops. */
export function stateCount(strips: Strips): number {
  return strips.reduce((product, strip) => product * strip.length, 1);
}

/** The mechanic whose feature is a number of spins, if the game has one. */
export function featureOf(math: GameMath): Mechanic | undefined {
  return mechanicsOf(math).find(({ spinsFeature }) => spinsFeature);
}

/** The mechanic whose feature is one draw from a table, if the game has one. */
export function tableFeatureOf(math: GameMath): Mechanic | undefined {
  return mechanicsOf(math).find(({ tableFeature }) => tableFeature);
}

/** The spins that a mode buys, or `TABLE_DRAWN` where it buys that draw. */
export function boughtSpins(math: GameMath, mode: Mode): number {
  const { feature, spins } = checkMode(math, mode);
  return feature === tableFeatureOf(math)?.name ? TABLE_DRAWN : (spins ?? usualSpinsOf(math));
}

function namesOf(mechanics: readonly Mechanic[]): string {
  return mechanics.map(({ title }) => title.toLowerCase()).join(' and ');
}

/** The mechanics whose spins depend on more than their stops. */
function drawingMechanics(math: GameMath): Mechanic[] {
  return mechanicsOf(math).filter(({ shortcuts: { noDraws } = {} }) =>
    typeof noDraws === 'function' ? !withVariants(math).every(noDraws) : !noDraws,
  );
}

/** Why a game's spins cannot each be played from every combination of stops, or undefined if they can. */
export function whyNotEnumerable(math: GameMath): string | undefined {
  const drawing = drawingMechanics(math);
  if (drawing.length > 0) return `its ${namesOf(drawing)} depend on more than the reel stops`;
  const states = Math.max(...Object.values(math.reels).map((strips = []) => stateCount(strips)));
  return states > MAX_STATES
    ? `its ${states.toLocaleString('en')} states are over the limit of ${MAX_STATES.toLocaleString('en')}`
    : undefined;
}

/** Whether a round is one spin, which draws nothing but its stops. */
export function stopsDecideRounds(math: GameMath): boolean {
  return !mechanicsOf(math).some(({ triggers }) => triggers) && drawingMechanics(math).length === 0;
}

/** Whether whole rounds can be played from every combination of stops. */
export function roundsAreEnumerable(math: GameMath): boolean {
  return stopsDecideRounds(math) && !whyNotEnumerable(math);
}

export function hasAlgebra(math: GameMath): boolean {
  return mechanicsOf(math).every(({ algebra }) => algebra) && !otherFeatures(math) && !tooManyDraws(math);
}

function tooManyDraws(math: GameMath): string | undefined {
  const count = Math.max(spinDrawCount(math, ''), spinDrawCount(math, featureOf(math)?.name ?? ''));
  return count > MOST_DRAWS
    ? `the symbols of one spin can be drawn in more than ${MOST_DRAWS.toLocaleString('en')} ways`
    : undefined;
}

function otherFeatures(math: GameMath): string | undefined {
  const solved = [featureOf(math), tableFeatureOf(math)];
  const others = mechanicsOf(math).filter((each) => each.triggers && !solved.includes(each));
  return others.length > 0 ? `its ${namesOf(others)} feature has no closed form` : undefined;
}

/** Why a game has no exact figures, or undefined if it has. */
export function whyNotExact(math: GameMath): string | undefined {
  if (hasAlgebra(math)) return undefined;
  const reason = whyNotEnumerable(math);
  const lacking = namesOf(mechanicsOf(math).filter(({ algebra }) => !algebra));
  return (
    otherFeatures(math) ??
    tooManyDraws(math) ??
    (reason && `algebra does not cover its ${lacking}, and ${reason}`)
  );
}
