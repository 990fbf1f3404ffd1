import { createDealer, type Random, type Round, type Strips } from '../../src/engine/index.ts';
import { CROWN_MATH, crown, transpose, words } from './games.ts';

export const PAYING = ['H1', 'H2', 'H3', 'L1', 'L2', 'L3', 'L4'];
export const FACTORS = [2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 50, 100, 250, 500];
export const WEIGHTS = {
  base: [25, 22, 18, 15, 12, 10, 8, 5, 3, 2, 1, 0.5, 0.2, 0.1],
  free: [20, 20, 18, 15, 12, 10, 8, 6, 4, 3, 2, 1.5, 0.5, 0.2],
};

const REELS = 6;
const ROWS = 5;
/** Rows of strip kept for each spin: the window, and the refills above it. */
const SECTION = 15;

/**
 * One spin. The last five `rows` are the window, and those before them wait above it.
 * A dot is any symbol that does not win. `factors` are the values of its M, in order of arrival.
 */
export interface Spin {
  rows: string[];
  factors?: number[];
}

/** A window that holds so many of each symbol, from the top left. */
export function showing(counts: Record<string, number>, ...factors: number[]): Spin {
  const cells = Object.entries({ ...counts, M: factors.length }).flatMap(([id, count]) =>
    Array(count).fill(id),
  );
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: REELS }, (_, col) => cells[row * REELS + col] ?? '.').join(' '),
  );
  return { rows, factors };
}

export const LOSS = showing({});

function section({ rows }: Spin): string[][] {
  const drawn = rows.map(words);
  const fillers = PAYING.filter((id) => drawn.flat().filter((each) => each === id).length <= 3);
  const blank = Array.from({ length: SECTION - drawn.length }, () => Array<string>(REELS).fill('.'));
  let next = 0;
  return [...blank, ...drawn].map((row) =>
    row.map((id) => (id === '.' ? (fillers[next++ % fillers.length] ?? '') : id)),
  );
}

/** The middle of the share of all draws that the weights give to a value. */
function shareOf(factor: number, weights: number[]): number {
  const sum = (list: number[]) => list.reduce((total, weight) => total + weight, 0);
  const index = FACTORS.indexOf(factor);
  return (sum(weights.slice(0, index)) + (weights[index] ?? Number.NaN) / 2) / sum(weights);
}

export interface Script {
  /** Without one, the feature is bought. */
  base?: Spin;
  /** The first free spins, or all of them where another round follows. Any others lose. */
  free?: Spin[];
}

/** Deals the rounds in turn from one dealer, on strips made to hold their spins. */
export function playRounds(scripts: Script[], math = CROWN_MATH): Round[] {
  const spins = scripts.flatMap(({ base, free = [] }) => [
    ...(base ? [{ spin: base, set: 'base' as const }] : []),
    ...free.map((spin) => ({ spin, set: 'free' as const })),
  ]);
  const strips = (wanted: string): Strips =>
    transpose([...spins.map(({ spin, set }) => (set === wanted ? spin : LOSS)), LOSS].flatMap(section));
  const length = (spins.length + 1) * SECTION;
  const stops = spins.flatMap((_, index) => Array<number>(REELS).fill((index + 1) * SECTION - ROWS));
  const shares = spins.flatMap(({ spin, set }) =>
    (spin.factors ?? []).map((each) => shareOf(each, WEIGHTS[set])),
  );
  const random: Random = {
    below(bound) {
      if (bound === length) return stops.shift() ?? length - ROWS;
      const share = shares.shift();
      if (share === undefined) throw new Error('The engine drew a value that the script does not have.');
      return Math.floor(share * bound);
    },
  };
  const deal = createDealer(crown(strips('base'), strips('free'), math), random);
  return scripts.map(({ base }) => deal(base ? 'base' : 'buy'));
}

export function playCrown(script: Script, math?: string): Round {
  const [round] = playRounds([script], math);
  if (!round) throw new Error('No round was dealt.');
  return round;
}
