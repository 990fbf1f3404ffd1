import { ROUNDS_PER_BLOCK } from '../engine/dealer.ts';
import type { GameMath, Mode } from '../engine/game.ts';
import { SeededRandom } from '../engine/random.ts';
import type { BlockRunner } from './blocks.ts';
import { splitRound } from './quick/split-round.ts';
import { addRound, emptySums, mergeSums, type Sums } from './sums.ts';

export interface Simulation {
  math: GameMath;
  mode: Mode;
  seed: number;
  rounds: number;
}

export function blockCount({ rounds }: Simulation): number {
  return Math.ceil(rounds / ROUNDS_PER_BLOCK);
}

/** Plays any block of a simulation. Merging blocks in order gives one result, however they were shared out. */
export function blockPlayer({ math, mode, seed, rounds }: Simulation): (block: number) => Sums {
  const random = new SeededRandom(seed);
  const round = splitRound(math, mode, random);
  return (block) => {
    random.reseed(seed, block);
    const sums = emptySums();
    const count = Math.min(ROUNDS_PER_BLOCK, rounds - block * ROUNDS_PER_BLOCK);
    for (let left = count; left > 0; left--) {
      if (round.open()) round.finish();
      addRound(sums, round.tally);
    }
    return sums;
  };
}

/** Plays the rounds of a seed, as a player would be dealt them. */
export async function simulate(
  simulation: Simulation,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Sums> {
  let total = emptySums();
  await run(simulation, 0, blockCount(simulation), (sums) => {
    total = mergeSums(total, sums);
    onProgress?.(total.rounds / simulation.rounds);
  });
  return total;
}
