import type { Reading } from '../../engine/config/mechanic-algebra.ts';
import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode, Strips } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { openingOf } from '../../engine/modes.ts';
import { type Budget, budgetOf } from './budget.ts';
import { boughtSpins, featureOf } from './methods.ts';
import { addTo, purchase, type RoundFigures, type SpinFigures } from './spin.ts';
import { readingMeans, spinMeans } from './spin-means.ts';
import { type Reel, type SpinModel, spinModel } from './spin-model.ts';
import { spinOutcomes } from './spin-outcomes.ts';
import { mixedSpin, type SpinDraw, spinDraws } from './substitutions.ts';
import { withTableDrawn } from './table-draw.ts';

/** Gives the figures of a game's spins on any strips. With a budget it tries for their outcomes, and without, only the means. */
export type Solver = (reels: GameMath['reels'], mode: Mode, budget?: Budget) => RoundFigures;

/** Triggers on one board depend on each other, so they are read together. They only count, which takes no time. */
function jointAwards(
  model: SpinModel,
  readings: readonly Reading[],
  reels: readonly Reel[],
): SpinFigures['awards'] {
  const awards = new Map<number, number>();
  const outcomes = spinOutcomes(model, readings, reels, budgetOf(Number.POSITIVE_INFINITY));
  if (!outcomes)
    throw new GameError('This game has no exact figures: its triggers have too many states. Use "simulate".');
  for (const { spins, chance } of outcomes) addTo(awards, spins, chance);
  return awards;
}

function plainSpinsOf(model: SpinModel, strips: Strips, budget?: Budget): RoundFigures['featureSpins'] {
  const reels = model.reelsOf(strips);
  const shared = readingMeans(model, model.readings, reels);
  const awarding = model.readings.filter((_, index) => shared[index]?.awards.size);
  const joint = awarding.length > 1 && { awards: jointAwards(model, awarding, reels) };
  let isAffordable = true;
  return model.choices.map(({ chance, readings }) => {
    const outcomes =
      budget && isAffordable
        ? spinOutcomes(model, [...model.readings, ...readings], reels, budget)
        : undefined;
    isAffordable = outcomes !== undefined;
    return {
      chance,
      spin: { ...spinMeans([...shared, ...readingMeans(model, readings, reels)]), ...joint, outcomes },
    };
  });
}

/** A kind of spin, and the ways in which its substitutions can be drawn. */
interface DrawnModel {
  model: SpinModel;
  draws: SpinDraw[];
}

function spinsOf(
  { model, draws }: DrawnModel,
  strips: Strips,
  budget?: Budget,
): RoundFigures['featureSpins'] {
  let isAffordable = true;
  const drawn = draws.map(({ chance, stripsFor }) => {
    const spins = plainSpinsOf(model, stripsFor(strips), isAffordable ? budget : undefined);
    isAffordable = spins.every(({ spin }) => spin.outcomes);
    return spins.map(({ spin }) => ({ chance, spin }));
  });
  return model.choices.map(({ chance }, choice) => ({
    chance,
    spin: mixedSpin(drawn.flatMap((spins) => spins[choice] ?? [])),
  }));
}

/** The means of a base spin, as far as mechanics with algebra make them. */
export function baseSpinMeans(math: GameMath): SpinFigures | undefined {
  return spinsOf({ model: spinModel(math, ''), draws: spinDraws(math, '') }, math.reels.base)[0]?.spin;
}

/** For a game whose mechanics all have algebra. What it learns of the rules is kept from one call to the next. */
export function solverFor(math: GameMath): Solver {
  const feature = featureOf(math);
  const modelOf = (name: string): DrawnModel => ({
    model: spinModel(math, name),
    draws: spinDraws(math, name),
  });
  const base = modelOf('');
  const during = feature && modelOf(feature.name);
  // A feature's own strips stay the same while the base strips are tuned.
  const knownMeans = new WeakMap<Strips, RoundFigures['featureSpins']>();
  const featureSpins = (strips: Strips, budget?: Budget): RoundFigures['featureSpins'] => {
    if (!during) return [];
    if (budget) return spinsOf(during, strips, budget);
    const means = knownMeans.get(strips) ?? spinsOf(during, strips);
    knownMeans.set(strips, means);
    return means;
  };
  return (all, mode, budget) => {
    const { reels } = mathInMode({ ...math, reels: all }, mode);
    const bought = purchase(boughtSpins(math, mode));
    const opening: SpinFigures =
      (openingOf(math, mode) === 'base' && spinsOf(base, reels.base, budget)[0]?.spin) || bought;
    const strips = reels[feature?.reelSet ?? 'base'] ?? reels.base;
    return {
      ...withTableDrawn(math, opening),
      featureSpins: featureSpins(strips, opening.outcomes && budget),
    };
  };
}
