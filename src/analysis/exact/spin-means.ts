import type { MeanWins, Reading, ReadingRule } from '../../engine/config/mechanic-algebra.ts';
import { type Automaton, ENDED } from './automaton.ts';
import { addTo, mergedWins, type SpinFigures, sumOf } from './spin.ts';
import type { Reel, Sight, SpinModel } from './spin-model.ts';

function sightOf(reading: Reading, { index, windows, sights }: Reel): Sight {
  const known = sights.get(reading);
  if (known) return known;
  const sums = new Map<number, number>();
  for (const window of windows) {
    for (const [seen, chance] of reading.see(window, index)) addTo(sums, seen, chance * window.chance);
  }
  const chances = [...sums].sort(([a], [b]) => a - b);
  // Sums of the same chances in another order can differ in their last bit.
  const sight = {
    chances,
    key: chances.map(([seen, chance]) => `${seen}:${Math.round(chance * 2 ** 46)}`).join(),
  };
  sights.set(reading, sight);
  return sight;
}

/** Carries the chance of each state from reel to reel, and adds up what is won on the way. */
function walk(automaton: Automaton, sights: readonly Sight[]): SpinFigures {
  const paid: { amount: number; hits: number }[] = [];
  const awards = new Map<number, number>();
  let states = [{ number: 0, chance: 1, most: 0 }];
  let most = 0;
  for (const [reel, { chances }] of sights.entries()) {
    const inputs = chances.map(([seen, chance]) => ({
      input: automaton.inputOf(seen, reel === sights.length - 1),
      chance,
    }));
    const after = new Map<number, (typeof states)[number]>();
    for (const before of states) {
      for (const { input, chance: own } of inputs) {
        const { next, wins, win, spins } = automaton.move(before.number, input);
        const chance = before.chance * own;
        for (const { kind, pay } of wins) {
          paid[kind] ??= { amount: 0, hits: 0 };
          paid[kind].amount += pay * chance;
          paid[kind].hits += chance;
        }
        if (spins > 0) addTo(awards, spins, chance);
        most = Math.max(most, before.most + win);
        if (next === ENDED) continue;
        const state = after.get(next) ?? { number: next, chance: 0, most: 0 };
        if (state.chance === 0) after.set(next, state);
        state.chance += chance;
        state.most = Math.max(state.most, before.most + win);
      }
    }
    states = [...after.values()];
  }
  const wins = automaton.kinds.flatMap((kind, index) => (paid[index] ? { ...kind, ...paid[index] } : []));
  return { mean: sumOf(wins, ({ amount }) => amount), wins, awards, most };
}

function fromClosedForm(model: SpinModel, { wins: plain, largest }: MeanWins): SpinFigures {
  const wins = plain.map((win) => ({
    symbol: win.symbol,
    count: win.count,
    isSide: win.isSide ?? false,
    amount: model.multiplied(win).pay,
    hits: win.chance,
  }));
  const most = Math.max(0, ...largest.map((win) => model.multiplied(win).pay));
  return { mean: sumOf(wins, ({ amount }) => amount), wins, awards: new Map(), most };
}

/** The means of each reading. Lines that see the same chances, as most do, are worked out once. */
export function readingMeans(
  model: SpinModel,
  readings: readonly Reading[],
  reels: readonly Reel[],
): SpinFigures[] {
  const known = new Map<ReadingRule, Map<string, SpinFigures>>();
  return readings.map((reading) => {
    if (reading.means) return fromClosedForm(model, reading.means(reels.map(({ windows }) => windows)));
    const sights = reels.map((reel) => sightOf(reading, reel));
    const key = sights.map((sight) => sight.key).join(' ');
    const ofRule = known.get(reading.rule) ?? new Map<string, SpinFigures>();
    const means = ofRule.get(key) ?? walk(model.automaton(reading.rule), sights);
    known.set(reading.rule, ofRule.set(key, means));
    return means;
  });
}

/** The means of a spin are the sums of those of its readings, however these depend on each other. Its awards hold if only one wins spins. */
export function spinMeans(parts: readonly SpinFigures[]): SpinFigures {
  const awards = new Map(parts.flatMap((part) => [...part.awards]));
  return {
    mean: sumOf(parts, ({ mean }) => mean),
    wins: mergedWins(parts.flatMap(({ wins }) => wins)),
    awards: awards.set(0, Math.max(0, 1 - sumOf(awards.values(), (chance) => chance))),
    most: sumOf(parts, ({ most }) => most),
  };
}
