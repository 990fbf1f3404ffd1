import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode, Strips } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import type { Budget } from './budget.ts';
import { featureOf } from './methods.ts';
import { purchase, type RoundFigures, type SpinFigures } from './spin.ts';
import { readingMeans, spinMeans } from './spin-means.ts';
import { type SpinModel, spinModel } from './spin-model.ts';
import { spinOutcomes } from './spin-outcomes.ts';
import { mixedSpin, type SpinDraw, spinDraws } from './substitutions.ts';

/** Gives the figures of a game's spins on any strips. With a budget it tries for their outcomes, and without, only the means. */
export type Solver = (reels: GameMath['reels'], mode: Mode, budget?: Budget) => RoundFigures;

function plainSpinsOf(model: SpinModel, strips: Strips, budget?: Budget): RoundFigures['featureSpins'] {
  const reels = model.reelsOf(strips);
  const shared = readingMeans(model, model.readings, reels);
  let isAffordable = true;
  return model.choices.map(({ chance, readings }) => {
    const outcomes =
      budget && isAffordable
        ? spinOutcomes(model, [...model.readings, ...readings], reels, budget)
        : undefined;
    isAffordable = outcomes !== undefined;
    return { chance, spin: { ...spinMeans([...shared, ...readingMeans(model, readings, reels)]), outcomes } };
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
    const bought = purchase(feature?.spinsFeature?.(math).bought ?? 0);
    const opening: SpinFigures =
      (openingOf(math, mode) === 'base' && spinsOf(base, reels.base, budget)[0]?.spin) || bought;
    const strips = reels[feature?.reelSet ?? 'base'] ?? reels.base;
    return { opening, featureSpins: featureSpins(strips, opening.outcomes && budget) };
  };
}
