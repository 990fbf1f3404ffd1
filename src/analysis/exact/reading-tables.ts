import type { Reading } from '../../engine/config/mechanic-algebra.ts';
import { type Automaton, ENDED, type Move } from './automaton.ts';
import type { Budget } from './budget.ts';
import type { Reel, SpinModel } from './spin-model.ts';

/** A move between merged states. State 0 is that of every reading from which nothing more can come. */
type ShortMove = Omit<Move, 'wins'>;

/** For each reel and each merged state from 1 on, the move for each thing that can be seen there. */
type Merged = ShortMove[][][];

/** All readings of a spin on one reel. A state's moves are at `state * windows + window`. */
export interface ReelTable {
  chances: Float64Array;
  next: Int32Array;
  win: Float64Array;
  spins: Int32Array;
}

/** What a move costs while it is still an object, in steps. */
const MOVE_STEPS = 80;

/** Merges the states whose futures are the same on these reels, so that a run that can no longer pay ends at once. */
function mergeStates(automaton: Automaton, sights: readonly number[][], budget: Budget): Merged | undefined {
  const layers: Map<number, Move[]>[] = [];
  let states = new Set([0]);
  for (const [reel, seen] of sights.entries()) {
    if (!budget.spend(MOVE_STEPS * states.size * seen.length)) return undefined;
    const inputs = seen.map((each) => automaton.inputOf(each, reel === sights.length - 1));
    const layer = new Map(
      Array.from(states, (state) => [state, inputs.map((input) => automaton.move(state, input))]),
    );
    layers.push(layer);
    states = new Set([...layer.values()].flatMap((moves) => moves.map(({ next }) => next)));
    states.delete(ENDED);
  }

  let later = new Map<number, number>();
  const backwards = layers.reverse().map((layer) => {
    const futures = new Map<string, number>();
    const merged: ShortMove[][] = [];
    const numbers = new Map<number, number>();
    for (const [state, all] of layer) {
      const moves = all.map(({ next, win, spins }) => ({ next: later.get(next) ?? 0, win, spins }));
      if (moves.every(({ next, win, spins }) => next + win + spins === 0)) continue;
      const future = moves.map(({ next, win, spins }) => `${next} ${win} ${spins}`).join();
      const number = futures.get(future) ?? merged.push(moves);
      futures.set(future, number);
      numbers.set(state, number);
    }
    later = numbers;
    return merged;
  });
  return backwards.reverse();
}

interface Track {
  merged: Merged;
  /** For each reel and window, the index of what the reading sees. */
  columns: number[][];
}

function tracksOf(
  model: SpinModel,
  readings: readonly Reading[],
  reels: readonly Reel[],
  budget: Budget,
): Track[] | undefined {
  const known = new Map<Automaton, Map<string, Merged>>();
  const tracks: Track[] = [];
  for (const reading of readings) {
    const seen = reels.map(({ index, windows }) =>
      windows.map((window) => reading.see(window, index)[0]?.[0] ?? 0),
    );
    const sights = seen.map((all) => [...new Set(all)].sort((a, b) => a - b));
    const automaton = model.automaton(reading.rule);
    const ofRule = known.get(automaton) ?? new Map<string, Merged>();
    const merged = ofRule.get(sights.join(' ')) ?? mergeStates(automaton, sights, budget);
    if (!merged) return undefined;
    known.set(automaton, ofRule.set(sights.join(' '), merged));
    tracks.push({
      merged,
      columns: seen.map((all, reel) => all.map((each) => sights[reel]?.indexOf(each) ?? 0)),
    });
  }
  return tracks;
}

/**
 * Lays the readings out as one table for each reel, with the states of all of them numbered together from 1.
 * The windows' multipliers must have been drawn. It is undefined if that is more than the budget allows.
 */
export function reelTables(
  model: SpinModel,
  readings: readonly Reading[],
  reels: readonly Reel[],
  budget: Budget,
): ReelTable[] | undefined {
  const tracks = tracksOf(model, readings, reels, budget);
  if (!tracks) return undefined;
  const tables: ReelTable[] = [];
  for (const [reel, { windows }] of reels.entries()) {
    const size =
      windows.length * tracks.reduce((states, { merged }) => states + (merged[reel]?.length ?? 0), 1);
    if (!budget.spend(10 * size)) return undefined;
    const chances = Float64Array.from(windows, ({ chance }) => chance);
    const table = {
      chances,
      next: new Int32Array(size),
      win: new Float64Array(size),
      spins: new Int32Array(size),
    };
    let at = windows.length;
    let before = 0;
    for (const { merged, columns } of tracks) {
      for (const moves of merged[reel] ?? []) {
        for (const column of columns[reel] ?? []) {
          const { next = 0, win = 0, spins = 0 } = moves[column] ?? {};
          table.next[at] = next && before + next;
          table.win[at] = win;
          table.spins[at++] = spins;
        }
      }
      before += merged[reel + 1]?.length ?? 0;
    }
    tables.push(table);
  }
  return tables;
}
