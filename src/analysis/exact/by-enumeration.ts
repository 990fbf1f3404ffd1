import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { openingOf } from '../../engine/modes.ts';
import type { BlockRunner } from '../blocks.ts';
import { type Enumeration, STATES_PER_BLOCK, statesOf } from './enumerate-spin.ts';
import { boughtSpins, featureOf, tableFeatureOf } from './methods.ts';
import {
  addTo,
  mergedWins,
  purchase,
  type RoundFigures,
  type SpinFigures,
  sumOf,
  type WinMean,
} from './spin.ts';
import { StateSet } from './state-set.ts';
import { withTableDrawn } from './table-draw.ts';

async function enumerated(
  job: Enumeration,
  run: BlockRunner,
  onStates: (states: number) => void,
): Promise<SpinFigures> {
  const states = statesOf(job);
  const counts = new StateSet();
  let sums: WinMean[] = [];
  await run(job, 0, Math.ceil(states / STATES_PER_BLOCK), (block) => {
    for (const { win, spins, chance } of block.outcomes) counts.addEnded(win, spins, chance);
    sums = mergedWins([...sums, ...block.wins]);
    onStates(sumOf(block.outcomes, ({ chance }) => chance));
  });
  const counted = counts.outcomes();
  const awards = new Map<number, number>();
  for (const { spins, chance } of counted) addTo(awards, spins, chance / states);
  return {
    mean: sumOf(counted, ({ win, chance }) => win * chance) / states,
    wins: sums.map((win) => ({ ...win, amount: win.amount / states, hits: win.hits / states })),
    awards,
    most: counted.reduce((most, { win }) => Math.max(most, win), 0),
    outcomes: counted.map((outcome) => ({ ...outcome, chance: outcome.chance / states })),
  };
}

/** Plays the base spin and the feature's spin from every combination of their stops, through the rules that play uses. */
export async function byEnumeration(
  math: GameMath,
  mode: Mode,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<RoundFigures> {
  const feature = featureOf(math);
  const baseSpinTimes = tableFeatureOf(math) ? undefined : feature?.spinsFeature?.(math).baseSpinTimes;
  // A mechanic that does more than pay by the symbols may tell the two kinds of spin apart.
  const times = mechanicsOf(math).every(({ shortcuts }) => shortcuts?.spinWin) ? baseSpinTimes : undefined;
  const base = openingOf(math, mode) === 'base' ? { math, spinOf: '' } : undefined;
  const during = feature && !(base && times) ? { math, spinOf: feature.name } : undefined;
  const total = sumOf([base, during], (job) => (job ? statesOf(job) : 0));
  let done = 0;
  const onStates = (states: number): void => {
    done += states;
    onProgress?.(done / total);
  };
  const opening = base ? await enumerated(base, run, onStates) : purchase(boughtSpins(math, mode));
  const spin = during ? await enumerated(during, run, onStates) : times && multiplied(opening, times);
  return { ...withTableDrawn(math, opening), featureSpins: spin ? [{ chance: 1, spin }] : [] };
}

function multiplied({ mean, wins, awards, most, outcomes }: SpinFigures, times: number): SpinFigures {
  return {
    mean: mean * times,
    wins: wins.map((win) => ({ ...win, amount: win.amount * times })),
    awards,
    most: most * times,
    outcomes: outcomes?.map((outcome) => ({ ...outcome, win: outcome.win * times })),
  };
}
