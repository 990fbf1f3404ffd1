import type { Reading } from '../../engine/config/mechanic-algebra.ts';
import type { Budget } from './budget.ts';
import { type ReelTable, reelTables } from './reading-tables.ts';
import { type Outcome, sumOf } from './spin.ts';
import type { Reel, SpinModel } from './spin-model.ts';
import { StateSet } from './state-set.ts';
import { drawCount, drawn } from './windows.ts';

/** A reading that is open costs this part of a step. */
const OPEN_STEPS = 0.25;
/** What one reading of a window costs, in steps. */
const WINDOW_STEPS = 10;
/** With their open readings, these fill a few hundred megabytes. */
const MOST_STATES = 2_000_000;

function afterReel(
  states: StateSet,
  { chances, next, win, spins }: ReelTable,
  readings: number,
): StateSet | undefined {
  const after = new StateSet();
  const windows = chances.length;
  const open = new Int32Array(readings);
  for (let state = 0; state < states.size; state++) {
    const from = states.starts[state] ?? 0;
    const to = states.starts[state + 1] ?? 0;
    const chance = states.chances[state] ?? 0;
    for (let window = 0; window < windows; window++) {
      let won = states.wins[state] ?? 0;
      let awarded = states.spins[state] ?? 0;
      let length = 0;
      for (let at = from; at < to; at++) {
        const move = (states.open[at] ?? 0) * windows + window;
        const goesOn = next[move] ?? 0;
        won += win[move] ?? 0;
        awarded += spins[move] ?? 0;
        open[length] = goesOn;
        length += -goesOn >>> 31;
      }
      after.add(open, length, won, awarded, chance * (chances[window] ?? 0));
    }
    if (after.size > MOST_STATES) return undefined;
  }
  return after;
}

/**
 * Every outcome of a spin, with its chance. Unlike a mean, this needs all readings at once. They go through the reels
 * together, and landings that leave the same readings open are merged. It is undefined if the budget does not reach.
 */
export function spinOutcomes(
  model: SpinModel,
  readings: readonly Reading[],
  reels: readonly Reel[],
  budget: Budget,
): Outcome[] | undefined {
  const windows = sumOf(reels, (reel) => sumOf(reel.windows, drawCount));
  if (!budget.spend(WINDOW_STEPS * windows * (readings.length + 10))) return undefined;
  const tables = reelTables(
    model,
    readings,
    reels.map((reel) => ({ ...reel, windows: reel.windows.flatMap(drawn) })),
    budget,
  );
  const [first] = tables ?? [];
  if (!tables || !first) return undefined;

  // On the first reel, each reading that can ever pay has one state.
  const opening = Int32Array.from(
    { length: first.next.length / first.chances.length - 1 },
    (_, at) => at + 1,
  );
  let states: StateSet | undefined = new StateSet();
  states.add(opening, opening.length, 0, 0, 1);
  for (const table of tables) {
    const steps: number =
      table.chances.length * (states.size + OPEN_STEPS * (states.starts[states.size] ?? 0));
    states = budget.spend(steps) ? afterReel(states, table, opening.length) : undefined;
    if (!states) return undefined;
  }
  return states.outcomes();
}
