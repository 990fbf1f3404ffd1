import type { Figures } from '../engine/config/records-schema.ts';
import { checkMode } from '../engine/modes.ts';
import { unitOf } from '../engine/paytable.ts';
import type { Figure } from '../engine/table.ts';
import type { BlockRunner } from './blocks.ts';
import { meanFigure, roundsNeeded } from './intervals.ts';
import { payoutSkewness, pilotOf, unmetWin } from './pilot.ts';
import { type Simulation, simulate } from './simulate.ts';
import { type Sums, statistics } from './sums.ts';

/** A sample needs no pilot if it is larger than that would be, and has this many times the rounds that it seems to need. */
const AMPLE = 5;

/** The RTP of a simulation's `sums`, with its interval if so many rounds give one. To tell, it may play a pilot run. */
export async function simulatedRtp(
  simulation: Simulation,
  sums: Sums,
  recorded: Figures | undefined,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Figure> {
  const { math, mode, rounds } = simulation;
  const { cost } = checkMode(math, mode);
  const { rtp: value, standardError } = statistics(sums, cost, unitOf(math));
  const mean = { rounds, value, standardError };
  const skewnessOf = (seen: Sums): number =>
    payoutSkewness(seen, mean, unmetWin(seen, recorded, unitOf(math)));
  const pilot = pilotOf(simulation);
  const own = skewnessOf(sums);
  const isAmple = rounds > 2 * pilot.rounds && rounds >= AMPLE * roundsNeeded(own);
  const skewness = isAmple ? own : skewnessOf(await simulate(pilot, run, onProgress));
  return meanFigure(mean, skewness, 'percent');
}
