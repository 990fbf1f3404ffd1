import type { Figures, FiguresFile } from '../engine/config/records-schema.ts';
import type { Game, GameMath, Mode } from '../engine/game.ts';
import { modesOf, type Opening, openingOf } from '../engine/modes.ts';
import type { BlockRunner } from './blocks.ts';
import { estimate, ROUGHLY } from './estimate.ts';
import { exactFigures, playedRtp } from './exact/figures.ts';
import { solveIfCan } from './exact/solve.ts';
import { Z_95 } from './sums.ts';

export interface Measuring {
  seed: number;
  /** By how a mode opens, half the width of the 95% interval of the RTP, as a fraction. */
  precision: Record<Opening, number>;
}

async function measureMode(
  math: GameMath,
  mode: Mode,
  { seed, precision }: Measuring,
  run: BlockRunner,
  onProgress?: (fraction: number) => void,
): Promise<Figures> {
  const wanted = precision[openingOf(math, mode)];
  const solution = await solveIfCan(math, mode, 'thorough', run, onProgress);
  const exact = solution && exactFigures(solution);
  if (exact) return exact;
  const rtp = solution && playedRtp(solution);
  const known = rtp &&
    rtp.margin <= wanted && {
      rtp: rtp.value,
      standardError: rtp.margin / Z_95,
      featureRate: Math.min(1, solution.featureRate),
    };
  const sampled = await estimate({ math, mode, seed, precision: known ? ROUGHLY : wanted }, run, onProgress);
  return { method: 'simulated', ...sampled, ...known, seed };
}

/** The content of `figures.json`. A mode's figures are exact as far as they can be, and estimated beyond that. */
export async function measureFigures(
  { math, mathHash }: Pick<Game, 'math' | 'mathHash'>,
  measuring: Measuring,
  run: BlockRunner,
  progressOf?: (mode: Mode) => (fraction: number) => void,
): Promise<FiguresFile> {
  const modes: FiguresFile['modes'] = {};
  for (const { mode } of modesOf(math))
    modes[mode] = await measureMode(math, mode, measuring, run, progressOf?.(mode));
  return { format: 1, mathHash, modes };
}
