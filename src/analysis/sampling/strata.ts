import { changesBoard } from '../../engine/config/mechanic.ts';
import { mathInMode } from '../../engine/config/mode-math.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import { heightsOf } from '../../engine/heights.ts';
import { openingOf } from '../../engine/modes.ts';
import { paytable } from '../../engine/paytable.ts';
import type { Random } from '../../engine/random.ts';

/** For each reel, the stops that may be drawn, each with a code. A stratum is the landings whose codes have one sum. */
export type StopCodes = { length: number; stops: { stop: number; code: number }[] }[];

/** The ways in which the reels from here on can make up what is left of a stratum's code. */
interface Ways {
  chance: number;
  branches: { stops: number[]; chance: number; rest: Ways }[];
}

export interface Stratum extends Ways {
  code: number;
}

/** A third makes each sample slower by as much as it lowers the variance. */
const KEY_SYMBOLS = 2;
const ROWS_ABOVE = 3;
const CODE_RADIX = 1024;

/** Codes each base stop by how many of the key symbols it shows or that may soon fall in. A purchase has no stops. */
export function stopCodes(math: GameMath, mode: Mode): StopCodes {
  if (openingOf(math, mode) === 'buy') return [];
  const heights = heightsOf(math.board);
  const above = changesBoard(math, 'refills') ? ROWS_ABOVE : 0;
  const keys = keySymbols(math);
  return mathInMode(math, mode).reels.base.map((strip, reel) => ({
    length: strip.length,
    stops: strip.map((_, stop) => {
      let code = 0;
      for (let row = -above; row < (heights[reel] ?? 0); row++) {
        const key = keys.indexOf(strip.at((stop + row) % strip.length) ?? '');
        if (key >= 0) code += CODE_RADIX ** key;
      }
      return { stop, code };
    }),
  }));
}

/** The symbols that most of the variance hangs on: those that do something other than pay, then the best paid. */
function keySymbols(math: GameMath): string[] {
  const table = paytable(math);
  const special = table.filter(({ pays, scatter, wild }) => pays.length === 0 || scatter || wild);
  return [...new Set([...special, ...table])].slice(0, KEY_SYMBOLS).map(({ id }) => id);
}

/** Every stratum with its exact chance, by convolving the reels. */
export function strataOf(codes: StopCodes): Stratum[] {
  let tails = new Map<number, Ways>([[0, { chance: 1, branches: [] }]]);
  for (const reel of codes.toReversed()) {
    const longer = new Map<number, Ways>();
    for (const code of new Set(reel.stops.map((each) => each.code))) {
      const stops = reel.stops.filter((each) => each.code === code).map(({ stop }) => stop);
      for (const [restCode, rest] of tails) {
        const chance = (rest.chance * stops.length) / reel.length;
        const ways = longer.get(code + restCode) ?? { chance: 0, branches: [] };
        ways.chance += chance;
        ways.branches.push({ stops, chance, rest });
        longer.set(code + restCode, ways);
      }
    }
    for (const { branches } of longer.values()) branches.sort((a, b) => b.chance - a.chance);
    tails = longer;
  }
  return [...tails].map(([code, ways]) => ({ code, ...ways })).sort((a, b) => a.code - b.code);
}

/** The widest bound that the random source serves quickly. */
const HALF = 2 ** 21;

export function drawKey(random: Random): number {
  return random.below(HALF) * HALF + random.below(HALF);
}

export function drawFraction(random: Random): number {
  return drawKey(random) / (HALF * HALF);
}

/** Fills `landing` with stops, each landing of the stratum being equally likely. */
export function drawLanding(stratum: Stratum, random: Random, landing: Int32Array): void {
  let ways: Ways = stratum;
  for (let reel = 0; reel < landing.length; reel++) {
    let ticket = drawFraction(random) * ways.chance;
    const { branches } = ways;
    for (let index = 0, branch = branches[0]; branch; branch = branches[++index]) {
      if (ticket < branch.chance || index === branches.length - 1) {
        const { stops, chance, rest } = branch;
        landing[reel] = stops[Math.min(stops.length - 1, ((ticket / chance) * stops.length) | 0)] ?? 0;
        ways = rest;
        break;
      }
      ticket -= branch.chance;
    }
  }
}

/**
 * Shares `samples` among the strata in proportion to `shareOf`, at evenly spaced points from a random start.
 * A stratum's expected number of samples is then exactly its share, however small, so with `weight` nothing is biased.
 */
export function allot(
  strata: readonly Stratum[],
  shareOf: (stratum: Stratum) => number,
  samples: number,
  random: Random,
): { stratum: Stratum; count: number; weight: number }[] {
  const total = strata.reduce((sum, stratum) => sum + shareOf(stratum), 0);
  let reached = drawFraction(random);
  return strata.flatMap((stratum) => {
    const share = shareOf(stratum) / total;
    const before = Math.floor(reached);
    reached += share * samples;
    const count = Math.floor(reached) - before;
    return count > 0 ? [{ stratum, count, weight: stratum.chance / share }] : [];
  });
}
